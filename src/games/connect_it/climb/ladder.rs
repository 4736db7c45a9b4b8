//! What a new largest tile does to the board in Climb. Tiles are exponents, and `top` is the largest one made so far.

/// 256, the first tile that earns moves.
pub const FIRST_RUNG: u8 = 8;

/// The smallest tile that stays on the board, and the smallest new one.
pub fn floor(top: u8) -> u8 {
    1 + top.saturating_sub(FIRST_RUNG)
}

pub fn next_rung(top: u8) -> u8 {
    FIRST_RUNG.max(top + 1)
}
