//! From navigation to the first board.

use super::Page;
use crate::median;

const LOADS: usize = 15;

pub fn run(page: &Page) {
    let times = || ["probe.drawn", "probe.handedOver"].map(|mark| page.number(mark));
    let load = |_| {
        page.open("");
        let ours = times();
        page.open_floor("");
        [ours, times()]
    };
    let loads: Vec<_> = (0..LOADS).map(load).collect();
    for (mark, name) in ["first board in the canvas", "end of the frame that shows it"].iter().enumerate() {
        let [ours, floor] = [0, 1].map(|which| median(loads.iter().map(|load| load[which][mark]).collect()));
        println!("| navigation to the {name}, 4x | {ours:.0} ms | {floor:.0} ms |");
    }
}
