//! Sheets as the pages of a PDF.

use std::io::{self, Write};

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::sheet::Sheet;
use super::{Paper, svg};
use crate::render::{Point, Scene};

/// Half an inch, which every printer can leave.
const MARGIN: f32 = 36.0;

impl Paper {
    /// In points, turned on its side for a wide picture.
    fn size(self, picture: Point) -> Point {
        let (short, long) = if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
        if picture.x > 1.2 * picture.y { Point::new(long, short) } else { Point::new(short, long) }
    }
}

pub fn write(pages: &[(Sheet, Scene)], paper: Paper, out: &mut impl Write) -> io::Result<()> {
    let failed = || io::Error::from(io::ErrorKind::InvalidData);
    let mut document = Document::new();
    if let Some((sheet, _)) = pages.first().filter(|(sheet, _)| !sheet.title.is_empty()) {
        document.set_metadata(Metadata::new().title(sheet.title.clone()));
    }
    for (sheet, scene) in pages {
        let tree = svg::parse(&svg::whole(sheet, scene), &sheet.title)?;
        let paper = paper.size(sheet.extent);
        let room = paper - Point::both(2.0 * MARGIN);
        let drawn = sheet.extent * (room.x / sheet.extent.x).min(room.y / sheet.extent.y).min(1.25);
        let mut page = document.start_page_with(PageSettings::from_wh(paper.x, paper.y).ok_or_else(failed)?);
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_translate((paper.x - drawn.x) / 2.0, MARGIN));
        let result =
            Size::from_wh(drawn.x, drawn.y).and_then(|size| surface.draw_svg(&tree, size, SvgSettings::default()));
        surface.pop();
        result.ok_or_else(failed)?;
    }
    out.write_all(&document.finish().map_err(|error| io::Error::other(format!("{error:?}")))?)
}
