//! A game of 100,000 moves keeps its last 2,000, in a save that has stopped growing.

use super::chains::for_each_chain;
use super::endless::EndlessState;
use super::position::Position;
use crate::session::ledger::Ledger;
use crate::session::occasion::Occasion;
use crate::session::opening::Opening;

#[test]
fn the_log_is_bounded_and_still_replays() {
    let mut ledger = Ledger::<Position<EndlessState>>::default();
    ledger.start(Opening::dealt(5, 1), Occasion::default());
    let mut boards = Vec::new();
    let sizes = [5_000, 95_000].map(|moves| {
        for _ in 0..moves {
            let board = ledger.turn().unwrap().position.board;
            let mut pair = Vec::new();
            for_each_chain(&board, 1, &mut |chain, _| pair = chain.to_vec());
            ledger.play(&pair, Occasion::default()).unwrap();
            boards.push(ledger.turn().unwrap().position.board);
        }
        serde_json::to_string(&ledger).unwrap().len()
    });
    assert!(sizes[1] < sizes[0] * 5 / 4 && sizes[1] < 8_000, "{sizes:?}");

    let loaded: Ledger<Position<EndlessState>> =
        serde_json::from_value(serde_json::to_value(&ledger).unwrap()).unwrap();
    let replayed: Vec<_> = loaded.game().unwrap().history().map(|(turn, _)| turn.position.board).collect();
    assert!(replayed.len() > 2_000 && boards.ends_with(&replayed));
}
