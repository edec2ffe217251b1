//! The system's fonts, for the characters that the built-in one lacks.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use resvg::usvg::fontdb::{Database, FaceInfo, Style, Weight};
use ttf_parser::Face;

use super::font;

/// Japanese and Korean fonts have many of the same characters, in other shapes, so these are tried first.
const CHINESE_FAMILIES: [&str; 9] = [
    "Microsoft YaHei",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
];

static BUILT_IN: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_data(font::BYTES.into());
    fonts.load_font_data(font::BOLD_BYTES.into());
    fonts.into()
});

static ALL: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::clone(&BUILT_IN);
    fonts.load_system_fonts();
    fonts.into()
});

/// The system's fonts are read only if the text needs them, as that takes a while.
pub(super) fn fonts_for(text: &str) -> Arc<Database> {
    Arc::clone(if text.chars().all(font::has) { &BUILT_IN } else { &ALL })
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

fn face_with(character: char, weight: Weight) -> Option<&'static FaceInfo> {
    let mut faces: Vec<&FaceInfo> = ALL.faces().collect();
    faces.sort_by_key(|face| {
        let preference = CHINESE_FAMILIES.iter().position(|&name| name == family(face));
        let is_slanted = face.style != Style::Normal;
        (preference.unwrap_or(usize::MAX), is_slanted, face.weight.0.abs_diff(weight.0), family(face))
    });
    let has_it =
        |bytes: &[u8], index| Face::parse(bytes, index).is_ok_and(|face| face.glyph_index(character).is_some());
    faces.into_iter().find(|face| ALL.with_face_data(face.id, has_it) == Some(true))
}

/// The family to set a character in, if any font has it.
pub(super) fn family_with(character: char) -> Option<&'static str> {
    if font::has(character) { Some(font::FAMILY) } else { face_with(character, Weight::NORMAL).map(family) }
}

/// Only Simplified Chinese has this character, so a font for Japanese lacks it.
const SIMPLIFIED_CHARACTER: char = '队';

pub fn has_chinese_font() -> bool {
    static HAS_ONE: LazyLock<bool> = LazyLock::new(|| family_with(SIMPLIFIED_CHARACTER).is_some());
    *HAS_ONE
}

/// A font's file, and which of its faces is meant.
pub struct FontFile {
    pub bytes: Vec<u8>,
    pub index: u32,
}

/// The regular font, and then the bold one.
pub fn chinese_fonts() -> Option<[FontFile; 2]> {
    let [regular, bold] = [Weight::NORMAL, Weight::BOLD].map(|weight| {
        let face = face_with(SIMPLIFIED_CHARACTER, weight)?;
        ALL.with_face_data(face.id, |bytes, index| FontFile { bytes: bytes.into(), index })
    });
    Some([regular?, bold?])
}

/// Joiners and variation selectors have no shape, and need no font.
fn is_invisible(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}')
}

/// The characters of a text that no font has, each once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MissingCharacters(pub String);

impl MissingCharacters {
    pub fn of(text: &str) -> Option<Self> {
        let used: BTreeSet<char> = text.chars().filter(|&character| !is_invisible(character)).collect();
        let missing: String = used.into_iter().filter(|&character| family_with(character).is_none()).collect();
        (!missing.is_empty()).then_some(Self(missing))
    }
}
