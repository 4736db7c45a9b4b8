//! Frames as one animated PNG file.

use crate::Picture;

/// Left, top, width and height of what differs, or `None` if nothing does.
fn change(before: &Picture, after: &Picture) -> Option<[u32; 4]> {
    let pairs = (0u32..).zip(before.pixels().iter().zip(after.pixels()));
    let changed: Vec<u32> = pairs.filter(|(_, (old, new))| old != new).map(|(index, _)| index).collect();
    let columns = || changed.iter().map(|index| index % after.width);
    let (left, top) = (columns().min()?, changed.first()? / after.width);
    Some([left, top, columns().max()? + 1 - left, changed.last()? / after.width + 1 - top])
}

/// It loops. Each frame holds only the part that has changed.
pub fn to_apng(frames: &[Picture], frames_a_second: u16) -> Vec<u8> {
    let Picture { width, height, .. } = frames[0];
    let mut parts = vec![(&frames[0], [0, 0, width, height], 1)];
    for pair in frames.windows(2) {
        match change(&pair[0], &pair[1]) {
            Some(area) => parts.push((&pair[1], area, 1)),
            None => parts.last_mut().unwrap().2 += 1,
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.set_animated(parts.len() as u32, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (picture, [left, top, width, height], duration) in parts {
        writer.reset_frame_position().unwrap();
        writer.set_frame_dimension(width, height).unwrap();
        writer.set_frame_position(left, top).unwrap();
        writer.set_frame_delay(duration, frames_a_second).unwrap();
        let row = |y: u32| &picture.pixels()[(y * picture.width + left) as usize..][..width as usize];
        let rgb: Vec<u8> = (top..top + height).flat_map(row).flat_map(|pixel| &pixel[..3]).copied().collect();
        writer.write_image_data(&rgb).unwrap();
    }
    writer.finish().unwrap();
    file
}
