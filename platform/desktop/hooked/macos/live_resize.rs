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
use std::cell::Cell;
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;

#[derive(Clone)]
pub struct Cover {
    view: Retained<NSImageView>,
    /// Whether it has shown a frame that the loop has not heard of.
    pub has_news: Rc<Cell<bool>>,
}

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
        let cover = Cover { view: NSImageView::new(window.mtm()), has_news: Rc::default() };
        cover.view.setImageScaling(NSImageScaling::ScaleAxesIndependently);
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
        self.view.setImage(Some(&image));
        self.view.setFrame(area);
        content.addSubview(&self.view);
        self.has_news.set(true);
        Some(())
    }

    /// For when minifb has shown a frame, during which another resize may have come and gone.
    pub fn remove_if_outdated(&self) {
        if !self.has_news.get() && self.view.image().is_some() {
            self.view.removeFromSuperview();
            self.view.setImage(None);
        }
    }
}
