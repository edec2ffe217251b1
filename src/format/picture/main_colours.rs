//! The two colours of a picture that are its wall and its floor, before it is known which is which.

use super::mosaic::{Mosaic, commonest};
use super::palette::{ColourLabel, PicturePalette};
use crate::format::PixelColour;

/// A wall is at least this far from its floor, if any colour is.
const MIN_CONTRAST: u8 = 56;
/// Fewer cells than this may be marks.
const MIN_COMMON_CELLS: usize = 3;
/// An outer wall has this share of the border, whatever its doors.
const MIN_RING: f32 = 0.85;
/// A grey this light is floor among dark walls, however little of it a search has left unpainted.
const MIN_WHITE: u8 = 200;

#[derive(Debug, Clone, Copy)]
pub struct MainColours {
    pub dark: PixelColour,
    pub light: PixelColour,
}

impl MainColours {
    pub fn of(mosaic: &Mosaic, palette: &PicturePalette) -> Self {
        let counts = &mosaic.counts;
        let used: Vec<(PixelColour, usize)> = (palette.labels())
            .map(|label| (palette.colour(label), counts[usize::from(label.0)]))
            .filter(|&(_, count)| count > 0)
            .collect();
        let first = ring(mosaic, palette).or_else(|| black_beside_white(&used));
        let first = first.unwrap_or_else(|| palette.colour(commonest(counts)));
        // A picture's only colour is the floor unless it is dark.
        let absent = PixelColour::opaque([if first.is_blackish() { u8::MAX } else { 0 }; 3]);
        let second =
            [MIN_CONTRAST, 1].into_iter().find_map(|min| contrasting_colour(first, min, &used)).unwrap_or(absent);
        let is_first_darker = first.luma() <= second.luma() && first != PixelColour::TRANSPARENT;
        if is_first_darker { Self { dark: first, light: second } } else { Self { dark: second, light: first } }
    }

    pub fn contrast(self) -> u8 {
        self.dark.distance(self.light)
    }
}

/// The colour that runs all round the border, as an outer wall or a margin does.
fn ring(mosaic: &Mosaic, palette: &PicturePalette) -> Option<PixelColour> {
    let counts = mosaic.counts_among(mosaic.size.area().border());
    let colour = palette.colour(commonest(&counts));
    let is_alike = |label: &ColourLabel| palette.colour(*label).distance(colour) < MIN_CONTRAST;
    let alike: usize = palette.labels().filter(is_alike).map(|label| counts[usize::from(label.0)]).sum();
    (alike as f32 >= MIN_RING * counts.iter().sum::<usize>() as f32).then_some(colour)
}

/// The darker of two greys, as colours are more often painted on those than the other way round.
fn black_beside_white(used: &[(PixelColour, usize)]) -> Option<PixelColour> {
    let greys = || used.iter().filter(|(colour, _)| !colour.is_saturated());
    let darkest = greys().filter(|(_, count)| *count >= MIN_COMMON_CELLS).min_by_key(|(colour, _)| colour.luma())?.0;
    let is_most_of_the_dark = |&(colour, _): &(PixelColour, usize)| colour.distance(darkest) < MIN_CONTRAST;
    let dark = greys().copied().filter(is_most_of_the_dark).max_by_key(|&(_, count)| count)?.0;
    greys().any(|(colour, _)| colour.distance(dark) >= MIN_CONTRAST).then_some(dark)
}

/// The colour that stands against `first`: a grey if one will do, and of the common ones the most unlike it.
fn contrasting_colour(first: PixelColour, min_contrast: u8, used: &[(PixelColour, usize)]) -> Option<PixelColour> {
    let rivals: Vec<_> = used.iter().copied().filter(|(colour, _)| colour.distance(first) >= min_contrast).collect();
    let max = rivals.iter().map(|&(_, count)| count).max()?;
    let is_common = |count: usize| count * 10 >= max && (count >= MIN_COMMON_CELLS || count == max);
    let is_white_floor = |colour: PixelColour| first.strongest() < 128 && colour.weakest() >= MIN_WHITE;
    // One or two bright cells in a field are marks, and then it has no walls, or only faint ones.
    let has_faint_rival = used.iter().any(|&(colour, count)| colour != first && count > 10 * max);
    let has = |is_wanted: fn(PixelColour) -> bool| used.iter().any(|&(colour, _)| is_wanted(colour));
    // Beside a green and a red mark, a third colour is all that can be the walls.
    let has_one_other = has(PixelColour::is_green) && has(PixelColour::is_red) && used.len() == 4;
    let is_third = |colour: PixelColour| has_one_other && !colour.is_green() && !colour.is_red();
    let is_mark = |colour: PixelColour, count| {
        colour.is_saturated()
            && !is_third(colour)
            && (has_faint_rival || count < MIN_COMMON_CELLS && colour.strongest() > 160)
    };
    let likely = rivals
        .iter()
        .filter(|&&(colour, count)| (is_common(count) || is_white_floor(colour)) && !is_mark(colour, count));
    let rank = |&&(colour, count): &&(PixelColour, usize)| {
        if colour.is_saturated() {
            (false, colour.luma().abs_diff(first.luma()), count)
        } else {
            (true, colour.distance(first) / 32, count)
        }
    };
    likely.max_by_key(rank).map(|&(colour, _)| colour)
}
