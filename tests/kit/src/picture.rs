//! RGBA pictures, as PNG files and in comparison.

use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// The text and the version of the one QR code in it, as a library reads it that the app does not use.
    pub fn qr_code(&self) -> (String, usize) {
        let green = |x: usize, y: usize| self.rgba[(y * self.width as usize + x) * 4 + 1];
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(self.width as usize, self.height as usize, green);
        let codes = Vec::from_iter(image.detect_grids().iter().filter_map(|grid| grid.decode().ok()));
        let [(facts, text)] = &codes[..] else { panic!("{} codes were read", codes.len()) };
        (text.clone(), facts.version.0)
    }

    pub fn from_png(file: &[u8]) -> Picture {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().expect("a PNG file");
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgba).expect("a whole PNG file");
        Picture { width: info.width, height: info.height, rgba }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        let rgb: Vec<u8> = self.pixels().iter().flat_map(|pixel| &pixel[..3]).copied().collect();
        encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb)).unwrap();
        file
    }

    pub fn save(&self, path: &Path) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, self.to_png()).unwrap();
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    pub fn at(&self, x: f32, y: f32) -> [u8; 4] {
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// Its top left corner, of this size at most.
    pub fn cropped(&self, width: u32, height: u32) -> Picture {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let rows = self.rgba.chunks(self.width as usize * 4).take(height as usize);
        Picture { width, height, rgba: rows.flat_map(|row| &row[..width as usize * 4]).copied().collect() }
    }

    /// On a mismatch, writes this picture and one of the differences into `target/mismatches`, and says so.
    pub fn compare(&self, expected: &Picture, name: &str) -> Result<(), String> {
        if self == expected {
            return Ok(());
        }
        // A window that is still on its way back from being minimised gives none.
        if self.rgba.is_empty() {
            return Err(format!("{name}: there is no picture"));
        }
        let folder = crate::root().join("target/mismatches");
        self.save(&folder.join(format!("{name}.actual.png")));
        if (self.width, self.height) != (expected.width, expected.height) {
            return Err(format!("{name}: {}x{}, not {}x{}", self.width, self.height, expected.width, expected.height));
        }
        let pairs = || self.pixels().iter().zip(expected.pixels());
        let marked =
            pairs().flat_map(|(a, b)| if a == b { a.map(|channel| 191 + channel / 4) } else { [255, 0, 0, 255] });
        Picture { rgba: marked.collect(), ..*self }.save(&folder.join(format!("{name}.diff.png")));
        Err(format!("{name}: {} pixels differ; see {}", pairs().filter(|(a, b)| a != b).count(), folder.display()))
    }
}
