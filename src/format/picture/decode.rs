//! From a picture's bytes to its pixels, within limits.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::format::{ReadError, ReadFault};
use crate::maze::Size;

/// The limit allows the largest maze, at four bytes a pixel.
const MAX_DECODED_BYTES: u64 = 1 << 30;
/// Deflate shrinks data about 1,000 times at best, and one bit may become a pixel of 32.
const MAX_EXPANSION: u64 = 40_000;
/// This much memory is always allowed, however small the file that asks for it.
const ALWAYS_DECODED_BYTES: u64 = 1 << 26;

pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, ReadError> {
    let max = (bytes.len() as u64 * MAX_EXPANSION).clamp(ALWAYS_DECODED_BYTES, MAX_DECODED_BYTES);
    let too_large = || ReadFault::PictureTooLarge { max_mebibytes: (max >> 20) as usize };
    let refusal = |error: ImageError| match error {
        ImageError::Limits(_) => too_large(),
        _ => ReadFault::DamagedPicture { detail: error.to_string() },
    };
    let mut limits = Limits::default();
    // A decoder may hold a frame or a strip beside the picture.
    limits.max_alloc = Some(2 * max);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    Size::new(height as usize, width as usize)?;
    if decoder.total_bytes() > max {
        return Err(too_large().into());
    }
    // A camera stores its picture as it was held, and says how to turn it.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Some signatures are letters that a text may start with too, such as `BM` or Pacman's `P` beside a `1`.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(bytes).ok()?;
    let is_binary = bytes.iter().take(32).any(|&byte| byte < b'\t');
    let is_picture = if format == ImageFormat::Pnm { has_pnm_header(bytes) } else { is_binary };
    is_picture.then_some(format)
}

/// `P1` alone on a line may be a row of a maze that is two cells wide. Then the next line is a row as well.
fn has_pnm_header(bytes: &[u8]) -> bool {
    let [_, kind, gap, rest @ ..] = bytes else { return false };
    let next_line = rest.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    let may_be_row = next_line.len() == 2 && !next_line.iter().any(|byte| (b'2'..=b'9').contains(byte));
    gap.is_ascii_whitespace() && !(*kind == b'1' && may_be_row)
}
