//! Writes the levels of Puzzles, and prints their curve. `cargo xtask puzzles` runs it.

fn main() -> std::io::Result<()> {
    let (file, curve) = connect_it::bench::levels::generate();
    print!("{curve}");
    std::fs::write(connect_it_kit::root().join("src/games/connect_it/puzzle/levels.txt"), file)
}
