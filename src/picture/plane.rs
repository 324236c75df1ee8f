//! A picture's brightness. JPEG keeps that far sharper than colour, so lines are sought in it.

use image::GrayImage;

use super::Picture;

/// The brightness of each pixel. Whatever looks at rows looks at columns in the transposed plane.
pub struct Plane {
    pub width: usize,
    pub height: usize,
    /// The least difference in brightness that shows a line.
    pub faintest: u8,
    values: Vec<u8>,
}

impl Plane {
    pub fn new(picture: &Picture, faintest: u8) -> Self {
        let (pixels, _) = picture.rgba.as_chunks::<4>();
        let brightness = |&[red, green, blue, alpha]: &[u8; 4]| {
            let sum = 77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue);
            over_white((sum >> 8) as u8, alpha)
        };
        let values = pixels.iter().map(brightness).collect();
        Self { width: picture.width as usize, height: picture.height as usize, faintest, values }
    }

    pub fn transposed(&self) -> Self {
        // A band of rows at a time, so that they stay in the cache.
        const BAND: usize = 32;
        let mut values = vec![0; self.values.len()];
        for top in (0..self.height).step_by(BAND) {
            for x in 0..self.width {
                for y in top..self.height.min(top + BAND) {
                    values[x * self.height + y] = self.values[y * self.width + x];
                }
            }
        }
        Self { width: self.height, height: self.width, faintest: self.faintest, values }
    }

    pub fn image(&self) -> GrayImage {
        GrayImage::from_raw(self.width as u32, self.height as u32, self.values.clone())
            .expect("it has a value for each pixel")
    }

    /// Row `y`, or the last row if there are fewer.
    pub fn row(&self, y: usize) -> &[u8] {
        &self.values[y.min(self.height - 1) * self.width..][..self.width]
    }

    /// The brightness of the pixel nearest to a point.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        f32::from(self.row(y as usize)[(x as usize).min(self.width - 1)])
    }
}

/// How a channel looks on a white page.
pub fn over_white(value: u8, alpha: u8) -> u8 {
    255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8
}
