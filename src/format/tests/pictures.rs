//! Mazes in pictures.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};
use proptest::prelude::*;

use super::*;
use crate::format::{Crop, MissingEnds, PictureHints, ReadDoubt, WallStyle};
use crate::maze::testing::{seeded, winding};
use crate::maze::{Aim, Grid, Pos, Size};

pub fn paint_dot(picture: &mut RgbImage, centre: (u32, u32), radius: u32, colour: [u8; 3]) {
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if x.abs_diff(centre.0).pow(2) + y.abs_diff(centre.1).pow(2) < radius * (radius + 1) {
            *pixel = Rgb(colour);
        }
    }
}

#[test]
fn pictures_are_read_at_their_scale() {
    let maze = drawn(MAZE);
    let picture = |scale: u32, format| {
        let pixel = |x: u32, y: u32| match (y / scale, x / scale) {
            (2, 0) => Rgb([60; 3]),
            (row, col) => Rgb([if maze.walls.get(Pos::new(row, col)) { 0 } else { 255 }; 3]),
        };
        let mut bytes = std::io::Cursor::new(Vec::new());
        RgbImage::from_fn(4 * scale, 3 * scale, pixel).write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    };
    for format in [image::ImageFormat::Png, image::ImageFormat::Bmp] {
        assert_eq!(reading(picture(1, format)).maze, maze);
        let scaled = reading(picture(7, format));
        assert_eq!((&scaled.maze, scaled.notes), (&maze, vec![Note::PictureScale { pixels: 7, size: maze.size() }]));
        assert_eq!(
            with(picture(5, format), &ReadOptions { size: Some(maze.size()), ..ReadOptions::default() }).unwrap().maze,
            maze
        );
    }
    assert!(matches!(refusal(&picture(7, image::ImageFormat::Png)[..70]).fault, ReadFault::DamagedPicture { .. }));
}

#[test]
fn a_bitmap_may_have_a_size_of_only_zeros_and_ones() {
    let binary = [&b"P4\n10 1\n"[..], &[0b0100_0000, 0b1000_0000]].concat();
    for bytes in [&binary[..], b"P1\n10 1\n0100000010\n", b"P1\n# by hand\n10 1\n0 1 0 0 0 0 0 0 1 0\n"] {
        assert_eq!(reading(bytes).maze, drawn(".#......#."));
    }
    assert_eq!(reading("P1\n01\n0G\n").maze, drawn("S#/.#/.G"));
}

#[test]
fn a_small_file_cannot_ask_for_gigabytes() {
    let gif_with_huge_frame =
        b"GIF89a\x02\0\x02\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0\x02\x02D\x01\0;";
    for bytes in [&gif_with_huge_frame[..], b"P6\n16384 16384\n65535\n\0\0"] {
        assert_eq!(refusal(bytes).fault, ReadFault::PictureTooLarge { max_mebibytes: 64 });
    }
}

pub fn encoded(picture: &RgbImage, jpeg_quality: Option<u8>) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    match jpeg_quality {
        Some(quality) => picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap(),
        None => picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap(),
    }
    bytes.into_inner()
}

/// The corridors have a gap at the top left and one at the bottom right.
pub fn corridors(rooms: [u32; 2], seed: u64) -> Grid {
    let inside = winding(2 * rooms[0] - 1, 2 * rooms[1] - 1, seed).walls;
    let mut walls = Grid::from_fn(Size::clamped(2 * rooms[0] + 1, 2 * rooms[1] + 1), |_| true);
    walls.copy_from(&inside, inside.size().area(), Pos::new(1, 1));
    walls.set(Pos::new(0, 1), false);
    walls.set(walls.size().last().moved(0, -1), false);
    walls
}

pub const BLACK_ON_WHITE: [[u8; 3]; 2] = [[0; 3], [255; 3]];

/// `pitch` is along x and along y, and has one line and one room.
pub fn drawing(walls: &Grid, pitch: [u32; 2], line: u32, margin: u32, [ink, ground]: [[u8; 3]; 2]) -> RgbImage {
    let side = |blocks: u32, pitch: u32| blocks / 2 * pitch + line + 2 * margin;
    let block = |at: u32, pitch: u32| at.checked_sub(margin).map(|at| 2 * (at / pitch) + u32::from(at % pitch >= line));
    RgbImage::from_fn(side(walls.size().cols(), pitch[0]), side(walls.size().rows(), pitch[1]), |x, y| {
        let pos = block(y, pitch[1]).zip(block(x, pitch[0])).map(|(row, col)| Pos::new(row, col));
        Rgb(if pos.is_some_and(|pos| walls.size().contains(pos) && walls.get(pos)) { ink } else { ground })
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_drawn_maze_is_read_back(
        (rooms, seed) in ([5..11_u32, 5..11_u32], any::<u64>()),
        (pitch, stretch, line, margin) in (10..20_u32, 0..6_u32, 2..5_u32, prop_oneof![Just(0), 4..30_u32]),
        is_blocks in prop::bool::weighted(0.25),
        colours in prop::sample::select(&[
            BLACK_ON_WHITE, [[20, 40, 160], [255; 3]], [[170, 30, 30], [250, 245, 220]], [[240; 3], [15, 15, 40]],
        ][..]),
        percent in prop_oneof![Just(100), 75..160_u32],
        quality in prop::option::of(40..95_u8),
    ) {
        let walls = corridors(rooms, seed);
        // Light blocks are told from their ground only by a margin that is no block.
        let is_blocks = is_blocks && colours[0][0] < colours[1][0];
        let picture = if is_blocks {
            drawing(&walls, [pitch / 2 * 2; 2], pitch / 2, margin, colours)
        } else {
            drawing(&walls, [pitch + stretch, pitch], line.min(pitch / 3), margin, colours)
        };
        let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
        let read = reading(encoded(&resize(&picture, width, height, FilterType::Triangle), quality));
        prop_assert_eq!(read.maze.walls, walls, "{:?}", read.notes);
        prop_assert!(!read.notes.is_empty());
    }
}

#[test]
fn thin_walls_stay_whether_the_size_is_given_in_cells_or_rooms() {
    let walls = corridors([4, 6], 1);
    let bytes = encoded(&drawing(&walls, [16; 2], 2, 9, BLACK_ON_WHITE), None);
    for size in [None, Some(walls.size()), Some(Size::clamped(4, 6))] {
        let read = with(&bytes, &ReadOptions { size, ..ReadOptions::default() }).unwrap();
        assert_eq!(read.maze.walls, walls);
        assert_eq!(
            read.notes[0],
            Note::PictureGrid { style: WallStyle::Lines, size: walls.size(), has_light_walls: false }
        );
        assert!(read.dialect.is_read_only);
    }
}

#[test]
fn a_crop_chooses_one_of_two_mazes_and_must_be_inside() {
    let mazes = [corridors([4, 4], 1), corridors([3, 3], 2)];
    let mut picture = RgbImage::from_pixel(160, 80, Rgb([255; 3]));
    for (walls, left) in mazes.iter().zip([0, 90]) {
        image::imageops::overlay(&mut picture, &drawing(walls, [15; 2], 2, 5, BLACK_ON_WHITE), left, 0);
    }
    let cropped = |x| {
        let hints = PictureHints { crop: Some(Crop { x, y: 0..80 }), ..PictureHints::default() };
        with(encoded(&picture, None), &ReadOptions { picture: hints, ..ReadOptions::default() })
    };
    assert_eq!(cropped(85..160).unwrap().maze.walls, mazes[1]);
    assert!(matches!(cropped(85..161).unwrap_err().fault, ReadFault::CropOutside { .. }));
}

/// Rings round the pixel (80, 80), of which the outermost ends 52 from it.
fn round_maze() -> RgbImage {
    let ring = |x: u32, y: u32| (x as f32 - 80.0).hypot(y as f32 - 80.0) as u32;
    RgbImage::from_fn(161, 161, |x, y| Rgb(BLACK_ON_WHITE[usize::from(ring(x, y) > 52 || ring(x, y) % 13 < 10)]))
}

#[test]
fn a_round_maze_is_read_by_its_pixels_with_no_way_round_it() {
    let options = ReadOptions { ends: [Some([80, 80]), Some([80, 25])], ..ReadOptions::default() };
    let read = with(encoded(&round_maze(), None), &options).unwrap();
    assert_eq!(read.notes, [Note::NoGrid { is_outside_closed: true }]);
    let walls = [(3, 3), (80, 140), (80, 80), (80, 25)].map(|(row, col)| read.maze.walls.get(Pos::new(row, col)));
    assert_eq!(walls, [true, true, false, false]);
}

#[test]
fn with_no_grid_the_ends_must_be_marked_or_given() {
    let mut picture = round_maze();
    assert_eq!(doubts(encoded(&picture, None)), [ReadDoubt::Ends { missing: [true; 2], cause: MissingEnds::NoGrid }]);
    for (centre, colour) in [((10, 10), [30, 180, 70]), ((148, 148), [235, 30, 35])] {
        paint_dot(&mut picture, centre, 5, colour);
    }
    let maze = reading(encoded(&picture, None)).maze;
    assert_eq!([maze.start, maze.goal], [Pos::new(10, 10), Pos::new(148, 148)]);
    assert!(!maze.walls.get(Pos::new(148, 10)), "marks far outside the outline are not walled in");
}

#[track_caller]
pub fn doubts(bytes: impl AsRef<[u8]>) -> Vec<ReadDoubt> {
    match refusal(bytes).fault {
        ReadFault::UnsurePicture(doubts) => doubts,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    use image::ImageEncoder;
    use image::codecs::png::PngEncoder;
    use image::codecs::webp::WebPEncoder;
    /// Orientation 6: turn it a quarter clockwise.
    const EXIF: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    fn write(mut encoder: impl ImageEncoder, stored: &RgbImage) {
        encoder.set_exif_metadata(EXIF.into()).unwrap();
        stored.write_with_encoder(encoder).unwrap();
    }
    let maze = drawn(MAZE);
    let upright = RgbImage::from_fn(4, 3, |x, y| Rgb(BLACK_ON_WHITE[usize::from(!maze.walls.get(Pos::new(y, x)))]));
    let (stored, mut png, mut webp) = (image::imageops::rotate270(&upright), Vec::new(), Vec::new());
    write(PngEncoder::new(&mut png), &stored);
    write(WebPEncoder::new_lossless(&mut webp), &stored);
    assert_eq!([png, webp].map(|bytes| reading(bytes).maze), [maze.clone(), maze]);
}

#[test]
fn a_green_and_a_red_dot_are_the_ends() {
    let walls = corridors([5, 5], 1);
    let mut picture = drawing(&walls, [16; 2], 2, 0, BLACK_ON_WHITE);
    for (centre, colour) in [((41, 25), [0, 200, 0]), ((9, 73), [220, 0, 0])] {
        paint_dot(&mut picture, centre, 5, colour);
    }
    let maze = reading(encoded(&picture, Some(85))).maze;
    assert_eq!((maze.walls, maze.start, maze.goal), (walls, Pos::new(3, 5), Pos::new(9, 1)));
}

#[test]
fn a_robots_unknown_ground_is_wall_however_little_there_is() {
    let tones: String = (0..900).map(|at| if at == 31 { "205 " } else { "254 " }).collect();
    let map = format!("P2\n30 30\n255\n{tones}");
    let read = reading(&map);
    assert_eq!((read.maze.walls.count(), read.maze.walls.get(Pos::new(1, 1))), (1, true));
    assert_eq!(read.notes, [Note::UnknownGround]);
    let read = with(map, &ReadOptions { is_unknown_wall: Some(false), ..ReadOptions::default() }).unwrap();
    assert_eq!((read.maze.walls.count(), read.notes), (0, Vec::new()));
}

#[test]
fn blocks_in_a_margin_of_any_width_keep_their_colour_and_their_size() {
    let walls = corridors([4, 4], 1);
    for (margin, size) in [(13, None), (20, None), (20, Some(walls.size()))] {
        let bytes = encoded(&drawing(&walls, [20; 2], 10, margin, BLACK_ON_WHITE), None);
        assert_eq!(with(bytes, &ReadOptions { size, ..ReadOptions::default() }).unwrap().maze.walls, walls, "{margin}");
    }
}

#[test]
fn a_grid_that_does_not_redraw_to_the_picture_is_refused() {
    let mut picture = drawing(&corridors([6, 8], 1), [16; 2], 2, 9, BLACK_ON_WHITE);
    let wrong_size = ReadOptions { size: Some(Size::clamped(8, 6)), ..ReadOptions::default() };
    let is_misfit =
        |fault| matches!(fault, ReadFault::UnsurePicture(doubts) if matches!(doubts[0], ReadDoubt::Grid { .. }));
    assert!(is_misfit(with(encoded(&picture, None), &wrong_size).unwrap_err().fault));
    // Half a wall, in the passage between the first two rooms.
    image::imageops::replace(&mut picture, &RgbImage::new(2, 7), 25, 11);
    assert!(is_misfit(refusal(encoded(&picture, None)).fault));
}

#[test]
fn white_lines_on_nothing_are_walls() {
    let walls = corridors([5, 5], 1);
    let drawn = drawing(&walls, [16; 2], 2, 6, BLACK_ON_WHITE);
    let cut_out = image::RgbaImage::from_fn(drawn.width(), drawn.height(), |x, y| {
        image::Rgba([255, 255, 255, 255 - drawn.get_pixel(x, y)[0]])
    });
    let mut bytes = std::io::Cursor::new(Vec::new());
    cut_out.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    assert_eq!(reading(bytes.into_inner()).maze.walls, walls);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_small_picture_is_read_with_its_ends_apart_on_floor_or_refused(
        (width, height, scale) in (1..9_u32, 1..9_u32, prop::sample::select(&[1_u32, 3, 11][..])),
        cells in prop::collection::vec(prop::sample::select(&[
            [0; 3], [0; 3], [255; 3], [255; 3], [255; 3], [205; 3], [255, 0, 0], [0, 0, 120], [0, 200, 0],
        ][..]), 64),
        (colours, quality) in (2..65_usize, prop::option::of(50..95_u8)),
    ) {
        let cell = |x: u32, y: u32| cells[(y / scale * 8 + x / scale) as usize % colours];
        let picture = RgbImage::from_fn(width * scale, height * scale, |x, y| Rgb(cell(x, y)));
        if let Ok(Reading { maze, .. }) = with(encoded(&picture, quality), &ReadOptions::default()) {
            let are_apart = maze.start != maze.goal || maze.size().cells() == 1 || maze.rules.aim != Aim::Goal;
            prop_assert!(maze.end_on_wall().is_none() && are_apart, "{maze:?}");
        }
    }
}

#[test]
fn thin_walls_may_leave_two_sides_to_the_pictures_edge() {
    let mut walls = corridors([20, 20], 4);
    walls.size().area().border().for_each(|pos| walls.set(pos, true));
    let whole = drawing(&walls, [12; 2], 2, 0, BLACK_ON_WHITE);
    let cut = image::imageops::crop_imm(&whole, 0, 0, 240, 240).to_image();
    assert_eq!(reading(encoded(&cut, None)).maze.walls, walls);
}
