//! What each level is to be like. Changing this changes levels, so it may only be added to once they are released.

use super::ideas::Idea;

pub struct Chapter {
    pub idea: Idea,
    /// Those of the chains that its boards are built from, each as often as it is to be drawn.
    pub lengths: &'static [usize],
    /// The least chance that the habit wins.
    pub habit: f32,
    /// For each level its tiles, and in how many games random play should win once.
    pub levels: [(usize, u32); 10],
}

#[rustfmt::skip]
pub const CHAPTERS: [Chapter; 10] = [
    Chapter { idea: Idea::Pairs, lengths: &[2], habit: 0.5,
        levels: [(2, 1), (3, 1), (3, 2), (4, 2), (4, 4), (5, 2), (5, 4), (6, 4), (7, 8), (8, 12)] },
    Chapter { idea: Idea::Fours, lengths: &[2, 4], habit: 0.5,
        levels: [(5, 4), (6, 6), (6, 8), (7, 12), (7, 14), (7, 18), (8, 22), (8, 28), (9, 35), (9, 45)] },
    Chapter { idea: Idea::Landing, lengths: &[2, 2, 4], habit: 0.5,
        levels: [(5, 8), (6, 12), (7, 20), (7, 36), (8, 45), (8, 60), (9, 75), (9, 90), (10, 110), (11, 150)] },
    Chapter { idea: Idea::Falling, lengths: &[2, 2, 2, 4], habit: 0.3,
        levels: [(5, 5), (6, 10), (6, 16), (7, 25), (8, 35), (8, 50), (9, 70), (10, 90), (10, 120), (11, 160)] },
    Chapter { idea: Idea::Waste, lengths: &[2, 2, 3, 3, 4, 5], habit: 0.2,
        levels: [(4, 5), (6, 15), (7, 30), (8, 45), (9, 65), (9, 90), (10, 120), (11, 160), (11, 210), (12, 280)] },
    Chapter { idea: Idea::Order, lengths: &[2, 2, 2, 3, 4], habit: 0.1,
        levels: [(6, 16), (7, 35), (8, 60), (9, 90), (10, 130), (11, 180), (11, 240), (12, 320), (12, 420), (13, 550)] },
    Chapter { idea: Idea::Digging, lengths: &[2, 2, 2, 3, 4], habit: 0.05,
        levels: [(6, 16), (8, 60), (10, 140), (11, 240), (12, 330), (13, 450), (13, 600), (14, 750), (14, 900), (15, 1100)] },
    Chapter { idea: Idea::Splitting, lengths: &[2, 2, 2, 3, 4], habit: 0.02,
        levels: [(7, 40), (9, 120), (10, 220), (11, 350), (12, 500), (13, 700), (13, 950), (14, 1250), (14, 1600), (15, 2000)] },
    Chapter { idea: Idea::Detours, lengths: &[2, 2, 2, 3, 4], habit: 0.0,
        levels: [(8, 80), (10, 250), (11, 450), (12, 700), (13, 1100), (14, 1600), (14, 2200), (15, 2900), (15, 3800), (16, 5000)] },
    Chapter { idea: Idea::Mastery, lengths: &[2, 2, 2, 3, 4], habit: 0.0,
        levels: [(13, 1500), (14, 2500), (14, 4000), (15, 6000), (15, 9000), (16, 13_000), (16, 18_000), (17, 25_000), (17, 35_000), (17, 50_000)] },
];
