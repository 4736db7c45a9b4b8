//! The rules of Climb, for How to play.

use super::ladder::FIRST_RUNG;
use super::route::Route;
use super::rules::ClimbState;
use crate::games::connect_it::demo;
use crate::games::demo::Demo;
use crate::words::{message, text};

const ROUTE: Route = Route::Short;

pub const DEMOS: &[Demo] = &[
    Demo {
        sentence: message!(climb_help_goal),
        show: |scene, moment| {
            demo::show(scene, ClimbState::new(ROUTE), [1, 3, 2, 2, 5, 1, 3, 5, 4], &[4, 7], moment);
            let left = ROUTE.first_moves();
            moment.either(text!(demo_moves_left, count = left), text!(demo_moves_left, count = left - 1))
        },
    },
    Demo {
        sentence: message!(climb_help_earning),
        show: |scene, moment| {
            demo::show(
                scene,
                ClimbState { left: 9, top: 7, route: ROUTE },
                [2, 1, 4, 7, 3, 2, 5, 7, 1],
                &[3, 7],
                moment,
            );
            text!(climb_reward, count = ROUTE.reward(FIRST_RUNG))
        },
    },
    Demo {
        sentence: message!(climb_help_clearing),
        show: |scene, moment| {
            demo::show(
                scene,
                ClimbState { left: 9, top: 8, route: ROUTE },
                [3, 1, 4, 1, 2, 1, 8, 8, 6],
                &[6, 7],
                moment,
            );
            text!(demo_cleared)
        },
    },
];
