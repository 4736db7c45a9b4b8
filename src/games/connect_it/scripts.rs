//! The moves that the modes rehearse. They share their view, masks and sounds, so these two serve them all.

use crate::games::Script;

pub const LARGEST_TILE: Script = Script {
    link: "game=connect-it&board=2,4,8,2,4,8,2,16,4,2,4,64,64,8,16,2,8,64,64,4,16,4,2,8,32",
    cells: &[11, 12, 17, 18],
};

pub const WIN: Script =
    Script { link: "game=puzzle&board=0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,8,8,0,0", cells: &[21, 22] };
