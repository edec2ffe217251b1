//! Which of a picture's colours are wall, floor and marks.

use image::imageops::{FilterType, overlay, resize};
use image::{Rgb, RgbImage};

use super::pictures::{corridors, doubts, encoded, paint_dot};
use super::*;
use crate::format::{MissingEnds, PictureHints, ReadDoubt, Role, Tolerance};
use crate::maze::{End, Grid, Pos};

type Rgb8 = [u8; 3];

const BLACK: Rgb8 = [0; 3];
const WHITE: Rgb8 = [255; 3];
const RED: Rgb8 = [255, 0, 0];
const GREEN: Rgb8 = [0, 171, 28];
const BLUE: Rgb8 = [0, 0, 255];
const NAVY: Rgb8 = [0, 0, 110];

/// A maze of six rooms by seven, with no door.
fn closed() -> Grid {
    let mut walls = corridors([6, 7], 3);
    walls.size().area().border().for_each(|pos| walls.set(pos, true));
    walls
}

/// Paints one pixel for each cell.
fn painted(walls: &Grid, [wall, floor]: [Rgb8; 2], others: &[((u32, u32), Rgb8)]) -> RgbImage {
    let size = walls.size();
    let mut cells =
        RgbImage::from_fn(size.cols(), size.rows(), |x, y| Rgb(if walls.get(Pos::new(y, x)) { wall } else { floor }));
    for &((row, col), colour) in others {
        cells.put_pixel(col, row, Rgb(colour));
    }
    cells
}

fn enlarged(cells: &RgbImage, times: u32) -> RgbImage {
    resize(cells, cells.width() * times, cells.height() * times, FilterType::Nearest)
}

/// The same cells at one pixel each, at ten, smoothly resized, as a JPEG, and with thin walls.
fn in_every_style(cells: &RgbImage) -> [(&'static str, Vec<u8>); 5] {
    let large = enlarged(cells, 10);
    let block = |at: u32| 2 * (at / 14) + u32::from(at % 14 >= 2);
    let side = |blocks: u32| blocks / 2 * 14 + 2;
    let thin =
        RgbImage::from_fn(side(cells.width()), side(cells.height()), |x, y| *cells.get_pixel(block(x), block(y)));
    let resized = resize(&large, large.width() * 5 / 4, large.height() * 5 / 4, FilterType::Triangle);
    [
        ("pixels", encoded(cells, None)),
        ("blocks", encoded(&large, None)),
        ("resized", encoded(&resized, None)),
        ("JPEG", encoded(&large, Some(90))),
        ("lines", encoded(&thin, None)),
    ]
}

#[track_caller]
fn reads_in_every_style(cells: &RgbImage, walls: &Grid, [start, goal]: [(u32, u32); 2]) {
    for (style, bytes) in in_every_style(cells) {
        let maze = with(bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{style}: {error:?}")).maze;
        let ends = [start, goal].map(|(row, col)| Pos::new(row, col));
        assert_eq!((&maze.walls, [maze.start, maze.goal]), (walls, ends), "{style}");
    }
}

const INNER_CORNERS: [(u32, u32); 2] = [(1, 1), (11, 13)];

#[test]
fn walls_may_have_any_colour_and_be_the_lighter_one() {
    let viridis = [[253, 231, 36], [68, 1, 84]];
    for colours in [[NAVY, WHITE], [RED, WHITE], [[30, 30, 255], BLACK], [WHITE, BLACK], viridis] {
        reads_in_every_style(&painted(&closed(), colours, &[]), &closed(), INNER_CORNERS);
    }
}

#[test]
fn coloured_walls_in_a_black_frame_are_walls() {
    let frame: Vec<_> = closed().size().area().border().map(|pos| ((pos.row, pos.col), BLACK)).collect();
    for colour in [BLUE, [240, 200, 0]] {
        reads_in_every_style(&painted(&closed(), [colour, WHITE], &frame), &closed(), INNER_CORNERS);
    }
}

#[test]
fn two_patches_of_any_colour_are_the_ends() {
    let (first, second) = ((3, 9), (9, 3));
    for (colours, ends) in [
        ([RED, [0, 171, 120]], [second, first]),
        ([RED, BLUE], [first, second]),
        ([NAVY, [255, 140, 0]], [first, second]),
        ([BLUE, BLUE], [first, second]),
    ] {
        let cells = painted(&closed(), [BLACK, WHITE], &[(first, colours[0]), (second, colours[1])]);
        reads_in_every_style(&cells, &closed(), ends);
    }
}

#[test]
fn a_lone_dot_is_one_end_and_never_both() {
    for (dot, colour, ends) in
        [((1, 1), RED, INNER_CORNERS), ((11, 13), GREEN, INNER_CORNERS), ((5, 5), BLUE, [(5, 5), (11, 13)])]
    {
        reads_in_every_style(&painted(&closed(), [BLACK, WHITE], &[(dot, colour)]), &closed(), ends);
    }
}

#[test]
fn explored_cells_are_floor_and_hide_no_mark() {
    let walls = closed();
    let explored = walls.size().area().cells().filter(|&pos| !walls.get(pos) && pos.row >= 7);
    let mut others: Vec<_> = explored.map(|pos| ((pos.row, pos.col), [212, 97, 85])).collect();
    others.extend([((1, 3), GREEN), ((9, 5), RED)]);
    reads_in_every_style(&painted(&walls, [[40; 3], [237, 240, 252]], &others), &walls, [(1, 3), (9, 5)]);
}

#[test]
fn three_marks_are_a_question_that_their_colours_settle() {
    let marks = [((1, 3), BLUE), ((5, 5), [255, 140, 0]), ((9, 3), [240, 30, 210])];
    let bytes = encoded(&painted(&closed(), [BLACK, WHITE], &marks), None);
    assert!(matches!(doubts(&bytes)[..], [ReadDoubt::Ends { cause: MissingEnds::SeveralMarks(_), .. }]));
    let roles = vec![("orange".into(), Role::Mark(End::Start)), ("#0000ff".into(), Role::Mark(End::Goal))];
    let maze = with(bytes, &ReadOptions { roles, ..ReadOptions::default() }).unwrap().maze;
    assert_eq!([maze.start, maze.goal], [Pos::new(5, 5), Pos::new(1, 3)]);
}

#[test]
fn a_colour_that_may_be_wall_or_floor_is_a_question_that_its_name_settles() {
    let black = drawn(".#....../.#..##../......../...#..../......#./.##.....").walls;
    let bytes = encoded(&painted(&black, [BLACK, WHITE], &[(0, 6), (2, 2), (3, 5), (4, 0)].map(|at| (at, BLUE))), None);
    assert_eq!(doubts(&bytes), [ReadDoubt::Colours { unclear: vec!["blue".into()], walls: vec!["black".into()] }]);
    let walls_with = |names: &[&str]| {
        let roles = names.iter().map(|&name| (name.into(), Role::Wall)).collect();
        with(&bytes, &ReadOptions { roles, ..ReadOptions::default() }).map(|read| read.maze.walls.count())
    };
    assert_eq!([walls_with(&["black"]), walls_with(&["black", "blue"])], [Ok(black.count()), Ok(black.count() + 4)]);
    assert!(matches!(walls_with(&["green"]).unwrap_err().fault, ReadFault::NoSuchColour { .. }));
}

#[test]
fn light_obstacles_in_a_dark_field_are_a_question() {
    let poj = drawn(".#.../.#.#./...../.###./...#.").walls;
    assert_eq!(doubts(encoded(&painted(&poj, [WHITE, BLACK], &[]), None)), [ReadDoubt::Tone]);
    let maze = drawn(".#....../.#..##../......../...#..../......#./.##.....");
    let bytes = encoded(&painted(&maze.walls, [WHITE, BLACK], &[]), None);
    assert_eq!(doubts(&bytes), [ReadDoubt::Tone]);
    let picture = PictureHints { has_light_walls: Some(true), ..PictureHints::default() };
    assert_eq!(with(bytes, &ReadOptions { picture, ..ReadOptions::default() }).unwrap().maze, maze);
}

#[test]
fn light_walls_on_a_white_page_are_not_taken_for_its_margin() {
    let mut page = RgbImage::from_pixel(220, 190, Rgb(WHITE));
    overlay(&mut page, &enlarged(&painted(&closed(), [WHITE, BLACK], &[]), 11), 31, 17);
    assert_eq!(reading(encoded(&page, None)).maze.walls, closed());
}

#[test]
fn a_title_bar_is_no_row() {
    for bar in [[45, 45, 48], BLACK] {
        let mut window = RgbImage::from_pixel(180, 180, Rgb(bar));
        (8..30).filter(|x| x % 5 < 2).for_each(|x| (4..9).for_each(|y| window.put_pixel(x, y, Rgb(WHITE))));
        overlay(&mut window, &enlarged(&painted(&closed(), [BLACK, WHITE], &[]), 12), 0, 24);
        assert_eq!(reading(encoded(&window, None)).maze.walls, closed(), "{bar:?}");
    }
}

#[test]
fn guessed_ends_are_inside_a_thick_wall_and_never_on_one() {
    let thick = drawn("#######/##...##/##.#.##/##...##/#######").walls;
    let maze = reading(encoded(&painted(&thick, [BLACK, WHITE], &[]), None)).maze;
    assert_eq!([maze.start, maze.goal], [Pos::new(1, 2), Pos::new(3, 4)]);
    let bytes = encoded(&painted(&drawn("#####/##..#/#..##/#####").walls, [BLACK, WHITE], &[]), None);
    assert_eq!(doubts(&bytes), [ReadDoubt::Ends { missing: [true; 2], cause: MissingEnds::NoDefaultPlace }]);
    let maze = with(bytes, &ReadOptions { tolerance: Tolerance::All, ..ReadOptions::default() }).unwrap().maze;
    assert_eq!([maze.start, maze.goal], [Pos::new(1, 2), Pos::new(2, 2)]);
}

#[test]
fn a_grid_is_not_read_finer_than_its_cells() {
    let maze = reading(include_bytes!("../../../tests/pictures/screenshot.png")).maze;
    assert_eq!((maze.size(), maze.start, maze.goal), (Size::clamped(9, 13), Pos::new(1, 1), Pos::new(7, 11)));
}

#[test]
fn ends_are_not_guessed_where_a_path_or_a_letter_shows_others() {
    let path: Vec<_> = (3..10).map(|col| ((1, col), RED)).collect();
    let mut lettered = enlarged(&painted(&closed(), [BLACK, WHITE], &[]), 20);
    (104..116).for_each(|y| lettered.put_pixel(110, y, Rgb(BLACK)));
    for picture in [painted(&closed(), [BLACK, WHITE], &path), lettered] {
        assert_eq!(
            doubts(encoded(&picture, None)),
            [ReadDoubt::Ends { missing: [true; 2], cause: MissingEnds::NoDefaultPlace }]
        );
    }
}

#[test]
fn the_grid_covers_the_whole_maze_where_one_colour_has_only_part_of_it() {
    let right_half = closed().size().area().cells().filter(|&pos| pos.col > 6 && closed().get(pos));
    let blue: Vec<_> = right_half.map(|pos| ((pos.row, pos.col), BLUE)).collect();
    reads_in_every_style(&painted(&closed(), [BLACK, WHITE], &blue), &closed(), INNER_CORNERS);
    let small = drawn("#.###/#.#.#/#.#.#/#...#/###.#").walls;
    let resized = resize(&enlarged(&painted(&small, [BLACK, WHITE], &[]), 20), 73, 73, FilterType::Triangle);
    assert_eq!(reading(encoded(&resized, None)).maze.walls, small);
}

#[test]
fn a_plots_page_and_colour_bar_are_not_its_maze() {
    let mut plot = RgbImage::from_pixel(260, 190, Rgb(WHITE));
    overlay(&mut plot, &enlarged(&painted(&closed(), [[180, 4, 38], [59, 76, 192]], &[]), 11), 22, 22);
    overlay(&mut plot, &RgbImage::from_fn(11, 143, |_, y| Rgb([y as u8, 20, 200 - y as u8])), 209, 22);
    assert_eq!(reading(encoded(&plot, None)).maze.walls, closed());
}

#[test]
fn faint_walls_are_not_outdone_by_their_marks() {
    let cells = painted(&closed(), [[204; 3], WHITE], &[((3, 9), [0, 255, 255]), ((9, 3), [255, 0, 255])]);
    let maze = reading(encoded(&enlarged(&cells, 8), None)).maze;
    assert_eq!((maze.walls, maze.start, maze.goal), (closed(), Pos::new(3, 9), Pos::new(9, 3)));
}

#[test]
fn grey_dots_and_dots_in_the_walls_colour_are_marks() {
    for colours in [[[128; 3], [192; 3]], [BLACK; 2]] {
        let mut picture = enlarged(&painted(&closed(), [BLACK, WHITE], &[]), 20);
        for (centre, colour) in [(190, 70), (70, 190)].into_iter().zip(colours) {
            paint_dot(&mut picture, centre, 8, colour);
        }
        let maze = reading(encoded(&picture, None)).maze;
        assert_eq!((maze.walls, maze.start, maze.goal), (closed(), Pos::new(3, 9), Pos::new(9, 3)), "{colours:?}");
    }
}

#[test]
fn an_open_field_is_not_cropped_to_its_obstacles() {
    let trap =
        drawn("........../.#####..../.....#..../.....#..../.....#..../.#####..../........../........../..........")
            .walls;
    let maze = reading(encoded(&painted(&trap, [BLACK, WHITE], &[((3, 3), GREEN), ((3, 7), RED)]), None)).maze;
    assert_eq!((maze.walls, maze.goal), (trap, Pos::new(3, 7)));
    let field = drawn("........../........../..#.#.#.../..#...#.../...##...../....#.#.../........../..........").walls;
    let mut window = RgbImage::from_pixel(190, 170, Rgb([235; 3]));
    overlay(&mut window, &enlarged(&painted(&field, [BLACK, [210, 105, 30]], &[]), 15), 21, 33);
    assert_eq!(reading(encoded(&window, None)).maze.walls, field);
}

#[test]
fn the_only_colour_beside_two_marks_is_the_wall() {
    let walls = drawn("..../.##./..../....").walls;
    let cells = painted(&walls, [BLUE, WHITE], &[((0, 1), GREEN), ((3, 1), RED)]);
    assert_eq!(reading(encoded(&cells, None)).maze.walls, walls);
}
