//! The encodings that a text is read and written in.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// What a file begins with, before it is encoded.
    pub fn byte_order_mark(self) -> &'static str {
        if self == Self::Utf8 { "" } else { "\u{feff}" }
    }

    pub fn encode(self, text: &str) -> Cow<'_, [u8]> {
        match self {
            Self::Utf8 | Self::Utf8WithBom => text.as_bytes().into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The character that stands for bytes which could not be decoded.
pub const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

/// Whether any of `text` was lost in decoding. The decoder's own flag would miss a loss from before the text was
/// pasted or saved, and cannot tell about a part of the text.
pub fn has_undecodable(text: &str) -> bool {
    text.contains(UNDECODABLE)
}

/// Decodes UTF-8, or UTF-16 after a byte order mark. Bytes that are neither become [`UNDECODABLE`].
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Encoding) {
    let encoding = match encoding_rs::Encoding::for_bom(bytes) {
        None => Encoding::Utf8,
        Some((marked, _)) if marked == encoding_rs::UTF_16LE => Encoding::Utf16Le,
        Some((marked, _)) if marked == encoding_rs::UTF_16BE => Encoding::Utf16Be,
        Some(_) => Encoding::Utf8WithBom,
    };
    (encoding_rs::UTF_8.decode(bytes).0, encoding)
}
