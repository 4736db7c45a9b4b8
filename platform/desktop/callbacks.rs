//! What the system may call while it holds up the window's loop.

use connect_it::Viewport;

/// Gives the pixels of a whole frame for this viewport.
pub type DrawWhole = Box<dyn Fn(Viewport) -> Option<Vec<u8>>>;

#[cfg_attr(not(target_os = "macos"), expect(dead_code, reason = "only macOS needs both"))]
pub struct Callbacks {
    /// If it ends the program without the window being closed.
    pub on_forced_exit: Box<dyn Fn()>,
    pub draw_whole: DrawWhole,
}
