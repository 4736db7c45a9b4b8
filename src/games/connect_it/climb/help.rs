//! The rules of Climb, for How to play.

use super::ladder::{self, FIRST_RUNG};
use super::rules::{ClimbState, FIRST_MOVES};
use crate::games::connect_it::demo;
use crate::games::demo::Demo;
use crate::words::{message, text};

pub const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(climb_help_goal),
        show: |scene, moment| {
            demo::show(scene, ClimbState::default(), [1, 3, 2, 2, 5, 1, 3, 5, 4], &[4, 7], moment);
            moment.either(text!(demo_moves_left, count = FIRST_MOVES), text!(demo_moves_left, count = FIRST_MOVES - 1))
        },
    },
    Demo {
        sentence: message!(climb_help_earning),
        show: |scene, moment| {
            demo::show(scene, ClimbState { left: 9, top: 7 }, [2, 1, 4, 7, 3, 2, 5, 7, 1], &[3, 7], moment);
            text!(climb_reward, count = ladder::reward(FIRST_RUNG))
        },
    },
    Demo {
        sentence: message!(climb_help_clearing),
        show: |scene, moment| {
            demo::show(scene, ClimbState { left: 9, top: 8 }, [3, 1, 4, 1, 2, 1, 8, 8, 6], &[6, 7], moment);
            text!(demo_cleared)
        },
    },
];
