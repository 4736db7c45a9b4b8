//! The whole picture, which the window needs when it is uncovered.

use anyhow::Result;
use connect_it::PixelRect;
use minifb::Window;

/// The frame as minifb wants it: `0x00RRGGBB`.
#[derive(Default)]
pub struct Buffer {
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
}

/// For after a buffer has been dropped. glibc keeps large blocks for later, once it has seen a few of them freed.
pub fn give_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes a plain value, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

impl Buffer {
    pub fn take_in(&mut self, area: PixelRect, rgba: &[u8]) {
        let rows = self.pixels.chunks_exact_mut(self.width).skip(area.y as usize);
        for (row, patch) in rows.zip(rgba.as_chunks::<4>().0.chunks_exact(area.width as usize)) {
            for (pixel, bytes) in row[area.x as usize..].iter_mut().zip(patch) {
                *pixel = u32::from_be_bytes(*bytes) >> 8;
            }
        }
    }

    pub fn show_whole(&self, window: &mut Window) -> Result<()> {
        if !self.pixels.is_empty() {
            window.update_with_buffer(&self.pixels, self.width, self.height)?;
        }
        Ok(())
    }
}
