//! What a new largest tile does in Climb. Tiles are exponents, and `top` is the largest one made so far.

/// 256, the first tile that earns moves.
pub const FIRST_RUNG: u8 = 8;
const FIRST_REWARD: u32 = 15;

/// The moves that the first tile of this size earns.
pub fn reward(rung: u8) -> u32 {
    rung.checked_sub(FIRST_RUNG).map_or(0, |above| FIRST_REWARD.saturating_sub(u32::from(above) / 2))
}

/// For making `made`, and for each size that it skips.
pub fn earned(top: u8, made: u8) -> u32 {
    (top + 1..=made).map(reward).sum()
}

/// The smallest tile that stays on the board, and the smallest new one.
pub fn floor(top: u8) -> u8 {
    1 + top.saturating_sub(FIRST_RUNG)
}

pub fn next_rung(top: u8) -> u8 {
    FIRST_RUNG.max(top + 1)
}
