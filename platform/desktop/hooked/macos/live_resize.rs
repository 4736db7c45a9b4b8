//! While the window's edge is dragged, AppKit runs a loop of its own inside minifb's update, and ours stands still.
//! minifb cannot be called from there, so meanwhile the frames go into an image view that lies over its own.

use super::viewport_of;
use crate::callbacks::DrawWhole;
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::{AnyThread, MainThreadOnly};
use objc2_app_kit::{
    NSBitmapImageRep, NSDeviceRGBColorSpace, NSImage, NSImageScaling, NSImageView, NSWindow,
    NSWindowDidResizeNotification,
};
use objc2_foundation::{NSNotification, NSNotificationCenter};
use std::ptr::{NonNull, null_mut};

#[derive(Clone)]
pub struct Cover(Retained<NSImageView>);

fn bitmap(rgba: &[u8], width: isize, height: isize) -> Option<Retained<NSBitmapImageRep>> {
    // SAFETY: without planes it allocates its own, of just these rows, and no more than that is copied into them.
    unsafe {
        let bitmap = NSBitmapImageRep::initWithBitmapDataPlanes_pixelsWide_pixelsHigh_bitsPerSample_samplesPerPixel_hasAlpha_isPlanar_colorSpaceName_bytesPerRow_bitsPerPixel(
            NSBitmapImageRep::alloc(), null_mut(), width, height, 8, 4, true, false, NSDeviceRGBColorSpace, width * 4, 32,
        )?;
        let target = NonNull::new(bitmap.bitmapData()).filter(|_| rgba.len() as isize == width * height * 4)?;
        target.as_ptr().copy_from_nonoverlapping(rgba.as_ptr(), rgba.len());
        Some(bitmap)
    }
}

impl Cover {
    pub fn attach(window: &Retained<NSWindow>, draw: DrawWhole) -> Cover {
        let cover = Cover(NSImageView::new(window.mtm()));
        cover.0.setImageScaling(NSImageScaling::ScaleAxesIndependently);
        let (its_cover, its_window) = (cover.clone(), window.clone());
        let resized = RcBlock::new(move |_: NonNull<NSNotification>| {
            if its_window.inLiveResize() {
                its_cover.show(&its_window, &draw);
            }
        });
        // SAFETY: a window posts this on the main thread, where the block belongs.
        let token = unsafe {
            let (center, name) = (NSNotificationCenter::defaultCenter(), Some(NSWindowDidResizeNotification));
            center.addObserverForName_object_queue_usingBlock(name, Some(window), None, &resized)
        };
        // It listens for as long as the program runs.
        std::mem::forget(token);
        cover
    }

    fn show(&self, window: &NSWindow, draw: &DrawWhole) -> Option<()> {
        let (content, area) = (window.contentView()?, window.contentLayoutRect());
        let viewport = viewport_of(window, (area.size.width as usize, area.size.height as usize));
        let bitmap = bitmap(&draw(viewport)?, viewport.width as isize, viewport.height as isize)?;
        let image = NSImage::initWithSize(NSImage::alloc(), area.size);
        image.addRepresentation(&bitmap);
        self.0.setImage(Some(&image));
        self.0.setFrame(area);
        content.addSubview(&self.0);
        Some(())
    }

    /// Returns whether it was there.
    pub fn remove(&self) -> bool {
        let was_there = self.0.image().is_some();
        if was_there {
            self.0.removeFromSuperview();
            self.0.setImage(None);
        }
        was_there
    }
}
