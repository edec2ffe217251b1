use std::collections::BTreeSet;

use proptest::prelude::*;

use super::picture::PictureKind::{Gif, Pdf, Png, Svg};
use super::picture::{PictureError, PictureKind, PictureOptions, PicturePlan, preview_picture, write_picture};
use super::{Coverage, DrawnPath, Figure, Palette, Point, Rectangle, Scene, View, rasterise, scene_figures};
use crate::format::{ReadOptions, read};
use crate::maze::testing::{mazes, poj, seeded, winding};
use crate::maze::{Area, Grid, Maze, Notation, Pos, Size};
use crate::progress::{Progress, without_progress};
use crate::search::solve;

fn trail(maze: &Maze) -> Option<DrawnPath> {
    let path = without_progress(|progress| solve(maze, progress)).path()?.clone();
    Some(without_progress(|progress| DrawnPath::new(path, maze, progress)))
}

fn view(cell: f32) -> View {
    View { origin: Point::both(50.0), cell, clip: Rectangle { min: Point::default(), max: Point::both(1200.0) } }
}

/// Each label as its two numbers, with the frame of its plate.
fn labels(maze: &Maze, cell: f32) -> Vec<(String, Rectangle)> {
    let mut plates: Vec<(String, Rectangle)> = Vec::new();
    for figure in figures(maze, cell) {
        match (figure, plates.last_mut()) {
            (Figure::RoundedRect { frame, .. }, _) => plates.push((String::new(), frame)),
            (Figure::Text { text, .. }, Some((all, _))) => all.extend(text.chars().filter(|c| !"() ".contains(*c))),
            _ => {}
        }
    }
    plates.retain(|(text, _)| text.contains(','));
    plates
}

/// The figures of a maze with its path.
fn figures(maze: &Maze, cell: f32) -> Vec<Figure> {
    let trail = trail(maze);
    let scene = Scene { trail: trail.as_ref(), ..Scene::new(maze, &Palette::LIGHT, Notation::default()) };
    scene_figures(&scene, view(cell))
}

fn labelled(maze: &Maze, cell: f32) -> BTreeSet<String> {
    labels(maze, cell).into_iter().map(|(text, _)| text).collect()
}

fn path_cells(maze: &Maze) -> BTreeSet<String> {
    trail(maze).iter().flat_map(|trail| trail.path.cells()).map(|pos| format!("{},{}", pos.row, pos.col)).collect()
}

fn of_kind(kind: PictureKind) -> PictureOptions {
    PictureOptions { kind, ..PictureOptions::default() }
}

fn planned(maze: &Maze, options: PictureOptions) -> Result<PicturePlan, PictureError> {
    PicturePlan::plan(maze.clone(), Notation::default(), options)
}

fn exported(maze: &Maze, options: PictureOptions) -> Vec<u8> {
    let (picture, mut bytes) = (planned(maze, options).unwrap(), Vec::new());
    let overlays = without_progress(|progress| picture.compute_overlays(progress)).unwrap();
    write_picture(&picture, &overlays, "Answer", &mut bytes, &Progress::default()).unwrap();
    bytes
}

fn open_field(side: u32) -> Maze {
    Maze::all_floor(Size::clamped(side, side))
}

#[test]
fn every_cell_of_the_path_has_its_label_from_twenty_pixels_on() {
    for (seed, cell) in (1..).zip([20.0, 22.0, 23.0, 30.0, 36.0]) {
        let maze = winding(21, 31, seed);
        assert_eq!(labelled(&maze, cell), path_cells(&maze), "{cell}");
    }
    let keys = crate::maze::testing::drawn("a..S.A.G");
    for cell in [22.0, 50.0, 100.0] {
        assert_eq!(labelled(&keys, cell), path_cells(&keys), "{cell}");
    }
}

#[test]
fn in_smaller_cells_the_ends_have_labels_and_so_do_some_turns() {
    let maze = winding(99, 99, 1);
    let ends: BTreeSet<String> = [maze.start, maze.goal].map(|pos| format!("{},{}", pos.row, pos.col)).into();
    assert_eq!(labelled(&maze, 1.0), ends);
    for cell in [5.0, 11.0] {
        let labelled = labelled(&maze, cell);
        assert!(
            labelled.is_superset(&ends) && labelled.len() > 12 && labelled.is_subset(&path_cells(&maze)),
            "{labelled:?}"
        );
    }
}

#[test]
fn an_exported_picture_has_room_for_every_label() {
    let maze = winding(81, 81, 1);
    let picture = planned(&maze, of_kind(Png)).unwrap();
    let svg = String::from_utf8(exported(&maze, of_kind(Svg))).unwrap();
    // Each label has one comma, which is character 44.
    assert_eq!((picture.cell(), svg.matches("#g44\"").count()), (22, path_cells(&maze).len()));
}

#[test]
fn from_afar_walls_average_and_the_path_stays() {
    let mut maze = Maze::corner_to_corner(Grid::from_fn(Size::clamped(512, 512), |pos| pos.row % 2 == 1));
    maze.walls.fill(Area::between(Pos::new(0, 511), maze.goal), false);
    let (trail, palette) = (trail(&maze), &Palette::LIGHT);
    let scene = Scene { trail: trail.as_ref(), ..Scene::new(&maze, palette, Notation::default()) };
    let walls = Coverage::new(maze.walls.clone());
    for level in 1..6 {
        let raster = rasterise(&scene, &walls, view(0.5_f32.powi(level)), level as u32, |colour| colour).unwrap();
        assert_eq!(raster.texels[0], palette.far_path[0]);
        assert!(raster.texels[raster.width * 5].0[0].abs_diff(palette.floor.toward(palette.wall, 0.5).0[0]) <= 1);
    }
}

#[test]
fn a_title_stays_text() {
    let svg = exported(&poj(), PictureOptions { title: "<script>&\u{7}".into(), ..of_kind(Svg) });
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script") && !svg.contains('\u{7}'));
}

#[test]
fn a_pdf_can_have_the_answer_on_a_second_page() {
    let pdf = exported(&poj(), PictureOptions { answer_page: true, ..of_kind(Pdf) });
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
}

#[test]
fn an_animation_has_a_bounded_length() {
    let gif = exported(&open_field(40), PictureOptions { cell: Some(1), ..of_kind(Gif) });
    assert!((20..=200).contains(&gif::Decoder::new(&gif[..]).unwrap().into_iter().count()));
}

#[test]
fn a_picture_that_is_too_large_is_refused_with_a_size_that_works() {
    let plan = |cell| planned(&open_field(2000), PictureOptions { cell: Some(cell), ..of_kind(Png) });
    assert!(matches!(plan(50), Err(PictureError::TooManyPixels { fitting_cell: 4, .. })));
    assert!(plan(4).is_ok() && plan(5).is_err());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn labels_never_overlap(maze in mazes(1..30_u32), cell in 0.5..90.0_f32) {
        let labels = labels(&maze, cell);
        for (index, (text, frame)) in labels.iter().enumerate() {
            prop_assert!(labels[..index].iter().all(|(_, other)| !frame.overlaps(*other)), "{}", text);
        }
    }

    #[test]
    fn both_ends_always_have_a_label(maze in mazes(1..30_u32), cell in 0.5..36.0_f32) {
        let ends = [maze.start, maze.goal].map(|pos| format!("{},{}", pos.row, pos.col));
        prop_assert!(trail(&maze).is_none() || labelled(&maze, cell).is_superset(&ends.into()));
    }

    #[test]
    fn a_bare_png_reopens_as_the_same_maze(maze in mazes(1..20_u32), cell in 1..4_u32, path: bool) {
        let png = exported(&maze, PictureOptions { cell: Some(cell), path, ..PictureOptions::default() });
        prop_assert_eq!(read(&png, &ReadOptions::default(), &Progress::default()).unwrap().take_first().maze, maze);
    }

    #[test]
    fn coverage_that_follows_edits_is_the_same_as_a_fresh_one(maze in mazes(1..300_u32), row in 0..300_i64, col in 0..300_i64) {
        let (mut followed, mut walls) = (Coverage::new(maze.walls.clone()), maze.walls.clone());
        walls.invert(Area::between(maze.start, maze.size().nearest([row, col])));
        followed.follow(&walls);
        let fresh = Coverage::new(walls);
        for level in 0..7 {
            let blocks = |coverage: &Coverage| {
                let mut out = vec![0; maze.size().cols().div_ceil(1 << level) as usize];
                coverage.read(level, maze.start.row >> level, 0, &mut out);
                out
            };
            prop_assert_eq!(blocks(&followed), blocks(&fresh));
        }
    }
}

#[test]
fn a_picture_shows_items_and_costs_and_opens_again_as_its_maze() {
    let maze = crate::maze::testing::drawn_with_rules("Sa7*/A#xG/xGS.", "break-walls = 1");
    let scene = Scene::new(&maze, &Palette::LIGHT, Notation::default());
    let text = |figure| if let Figure::Text { text, .. } = figure { Some(text) } else { None };
    let texts: BTreeSet<String> = scene_figures(&scene, view(60.0)).into_iter().filter_map(text).collect();
    assert!(texts.iter().eq(["7", "A", "G", "S", "a", "x"]), "{texts:?}");
    for cell in [None, Some(1)] {
        let png = exported(&maze, PictureOptions { cell, ..PictureOptions::default() });
        assert_eq!(read(&png, &ReadOptions::default(), &Progress::default()).unwrap().take_first().maze, maze);
    }
}

#[test]
fn the_ways_there_and_back_lie_side_by_side() {
    let figures = figures(&crate::maze::testing::drawn("a.SAG"), 60.0);
    let points = |figure| match figure {
        Figure::Line { points, colour, .. } if colour == Palette::LIGHT.path => points,
        _ => Vec::new(),
    };
    let middle = view(60.0).centre(Pos::ORIGIN).y;
    let heights: Vec<f32> = figures.into_iter().flat_map(points).map(|point| point.y - middle).collect();
    assert!(heights[0] < -5.0 && heights[heights.len() - 1] > 5.0, "{heights:?}");
}

#[test]
fn advice_on_the_size_of_cells_always_works() {
    for (kind, side) in [(Gif, 2048), (Png, 2048), (Png, 3000)] {
        for title in ["", "A title"] {
            let options = |cell| PictureOptions { kind, cell, title: title.into(), ..PictureOptions::default() };
            let plan = |cell| planned(&open_field(side), options(cell));
            match plan(Some(40)).err().unwrap() {
                PictureError::TooManyPixels { fitting_cell, .. } => {
                    assert!(plan(Some(fitting_cell)).and(plan(None)).is_ok());
                }
                other => assert!(kind == Png && !title.is_empty(), "{other:?}"),
            }
        }
    }
}

#[test]
fn only_a_pdf_leaves_room_for_an_answers_heading() {
    let pixels =
        |answer_page| planned(&open_field(5), PictureOptions { answer_page, ..of_kind(Png) }).unwrap().pixels();
    assert_eq!(pixels(true), pixels(false));
}

#[test]
fn the_preview_has_the_pages_the_paper_and_the_title() {
    let preview = |title: &str| {
        let options = PictureOptions { answer_page: true, title: title.into(), ..of_kind(Pdf) };
        let picture = planned(&open_field(5), options).unwrap();
        preview_picture(&picture, &without_progress(|progress| picture.compute_overlays(progress)).unwrap(), "Answer")
            .unwrap()
    };
    let (plain, titled) = (preview(""), preview("Homework"));
    assert_eq!(plain.iter().map(|page| page.size).collect::<Vec<_>>(), [[510, 720]; 2]);
    assert!(plain[0].rgba != titled[0].rgba && plain[0].rgba != plain[1].rgba);
}

#[test]
fn a_character_that_no_font_has_is_named() {
    // Unicode promises never to assign this character.
    let unassigned = "\u{fdd0}";
    assert_eq!(super::MissingCharacters::of(&format!("first {unassigned}{unassigned}")).unwrap().0, unassigned);
    assert_eq!(super::MissingCharacters::of("Größe, размер"), None);
}
