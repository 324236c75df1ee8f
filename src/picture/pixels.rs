//! A picture that is decoded, and the limits on its size.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A picture with more pixels is refused before it is decoded.
const MOST_PIXELS: u64 = 50_000_000;

/// A picture with more pixels is scaled down to this many, which leaves a phone's screen whole. It
/// bounds the time of reading, and is a quarter of the largest canvas that iOS allows.
const MOST_READ: f64 = 4_200_000.0;

/// The longest side that every browser allows a canvas.
const LONGEST_SIDE: f64 = 16_384.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha for each pixel in row order, as a canvas gives them.
    #[serde(serialize_with = "write_bytes", deserialize_with = "read_bytes")]
    pub rgba: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("pictures are limited to {} megapixels, and it is {}×{}", MOST_PIXELS / 1_000_000, .0, .1)]
pub struct TooManyPixels(u32, u32);

impl Picture {
    /// The width and height at which to read a picture of this size.
    pub fn size_to_read(width: u32, height: u32) -> Result<[u32; 2], TooManyPixels> {
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(TooManyPixels(width, height));
        }
        let [width, height] = [width, height].map(f64::from);
        let scale = (MOST_READ / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
        Ok([width, height].map(|side| ((side * scale.min(1.0)) as u32).max(1)))
    }
}

impl From<image::RgbaImage> for Picture {
    fn from(image: image::RgbaImage) -> Self {
        Self { width: image.width(), height: image.height(), rgba: image.into_raw() }
    }
}

/// Serde would otherwise take megabytes one byte at a time.
fn write_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn read_bytes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    <&[u8]>::deserialize(deserializer).map(Vec::from)
}

#[test]
fn a_large_picture_is_scaled_down_and_a_huge_one_refused() {
    assert_eq!(Picture::size_to_read(1_320, 2_868), Ok([1_320, 2_868]));
    assert_eq!(Picture::size_to_read(10_000, 5_000), Ok([2_898, 1_449]));
    assert_eq!(Picture::size_to_read(1, 65_536), Ok([1, 16_384]));
    assert_eq!(Picture::size_to_read(0, 0), Ok([1, 1]));
    assert!(Picture::size_to_read(u32::MAX, u32::MAX).is_err());
    assert_eq!(
        Picture::size_to_read(10_000, 5_001).unwrap_err().to_string(),
        "pictures are limited to 50 megapixels, and it is 10000×5001"
    );
}
