use std::fs;

use super::*;
use crate::editor::{Action, Effect};

#[test]
fn with_no_native_dialog_typed_paths_open_save_and_export() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    fs::write(path("maze.txt"), "000\n000\n").unwrap();
    window
        .keys("Ctrl+O")
        .types(&path("maze.txt"))
        .keys("Enter")
        .sees("2 x 3, packed")
        .click_cell([1, 0])
        .keys("Ctrl+S");
    assert_eq!(fs::read_to_string(path("maze.txt")).unwrap(), "000\n100\n");
    window.keys("Ctrl+E").sees("maze-path.txt").types(&path("route")).keys("Enter");
    assert_eq!(fs::read_to_string(path("route.txt")).unwrap(), "(0, 0)\n(0, 1)\n(1, 1)\n(1, 2)\n");
}

#[test]
fn a_paste_asks_about_edits_and_opens_as_a_new_maze() {
    let (mut window, paste) = (Window::new(), || Event::Paste("Sample Input\n.#\n..\n".into()));
    let edited = window.click_cell([0, 2]).maze();
    assert_eq!(window.send(paste()).sees("Save the changes").keys("Escape").maze(), edited);
    assert_eq!(window.send(paste()).click("Don't Save").maze(), drawn(".#/.."));
}

#[test]
fn a_refused_text_opens_the_reading_dialog_where_a_role_settles_it() {
    let mut window = Window::new();
    window.send(Event::Paste("c w c c\nc w c w\nc c c c\n".into())).sees("not clear");
    assert_eq!(window.click("Meaning of 'w'").click("wall").click("Open").maze(), drawn(".#../.#.#/...."));
    window.keys("Ctrl+I").click("Meaning of 'c'").click("wall").click("Open");
    assert_eq!(window.maze().walls, drawn("#.##/#.#./####").walls);
}

#[test]
fn a_notes_remedy_is_a_button() {
    let mut window = Window::new();
    window.send(Event::Paste("0,0,0,0,0\n0,1,1,1,0\n0,1,0,1,0\n0,0,0,0,0\n".into())).sees("0 may be the wall.");
    assert_eq!(window.click("Read 0 as the Wall").maze().walls, drawn("#####/#...#/#.#.#/#####").walls);
    window.click("Set the Start and Goal…").click("Goal column").keys("Ctrl+A").types("0").keys("Tab").click("Open");
    assert_eq!((window.maze().start, window.maze().goal), (Pos::new(1, 1), Pos::new(2, 0)));
    assert!(!window.shows("Set the Start and Goal…"));
}

#[test]
fn ones_at_the_corners_are_made_floor_by_one_button() {
    let mut window = Window::new();
    window.send(Event::Paste("1 1 0\n0 1 1\n".into())).sees("both corners are 1");
    assert_eq!(window.click("Read 0 as the Wall").maze(), drawn("..#/#.."));
}

#[test]
fn the_reading_dialog_leads_past_a_maze_that_cannot_be_read() {
    let mut window = Window::new();
    window.send(Event::Paste("2 3\n.#.\n..\n2 2\n.#\n..\n".into())).sees("this row has 2 cells");
    window.click("Number of the maze").keys("Ctrl+A").types("2").keys("Tab");
    assert_eq!(window.click("Open").maze(), drawn(".#/.."));
}

#[test]
fn a_refusals_remedy_is_a_button() {
    let mut window = Window::new();
    window.send(Event::Paste("..A\nA#.\n..B\n".into())).sees("2 cells have it.");
    assert_eq!(window.click("Set the Start…").click("Open").maze(), drawn("S../.#./..G"));
}

#[test]
fn the_file_is_compared_when_the_window_regains_focus() {
    let (folder, elsewhere, mut window) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap(), Window::new());
    let (file, other_name) = (folder.path().join("maze.txt"), elsewhere.path().join("link"));
    fs::write(&file, "0 0\n0 0\n").unwrap();
    // A write by another name raises no event in the file's folder, as on a network drive.
    fs::hard_link(&file, &other_name).unwrap();
    window.0.state_mut().editor.apply(Replacement::open(MazeSource::file(&file)));
    window.settle();
    fs::write(other_name, "0 1 0\n0 0 0\n").unwrap();
    assert_eq!(window.send(Event::WindowFocused(true)).maze(), drawn(".#./..."));
}

#[test]
fn enter_does_not_replace_a_file() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let file = folder.path().join("notes.txt");
    fs::write(&file, "mine").unwrap();
    window.keys("Ctrl+Shift+S").types(file.to_str().unwrap()).keys("Enter").sees("Replace notes.txt?").keys("Enter");
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    assert!(window.editor().prompt().is_none());
    window.keys("Ctrl+Shift+S").types(file.to_str().unwrap()).keys("Enter").click("Replace");
    assert_eq!(fs::read_to_string(&file).unwrap(), crate::maze::testing::POJ);
}

#[test]
fn a_dialog_that_ends_with_no_file_says_so_and_offers_a_typed_path() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::new());
    let editor = &mut window.0.state_mut().editor;
    editor.apply(Command::SaveAs);
    let Some(Effect::PickFile(request)) = editor.feedback.take_effects().pop() else {
        panic!("no dialog was asked for")
    };
    editor.apply(Action::NoFilePicked(request));
    let file = folder.path().join("maze.txt");
    window.settle().sees("No file was chosen.").click("Type a Path…").types(file.to_str().unwrap()).keys("Enter");
    assert_eq!(fs::read_to_string(file).unwrap(), crate::maze::testing::POJ);
}

#[test]
fn a_picture_that_is_not_understood_opens_on_the_question() {
    let cells = drawn(".#....../.#..##../......../...#..../......#./.##.....").walls;
    let blue = [(6, 0), (2, 2), (5, 3), (0, 4)];
    let picture = image::RgbImage::from_fn(8, 6, |x, y| {
        image::Rgb(if blue.contains(&(x, y)) { [0, 0, 255] } else { [u8::from(!cells.get(Pos::new(y, x))) * 255; 3] })
    });
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    let mut window = Window::new();
    window.0.state_mut().editor.apply(Replacement::open(MazeSource::text("map.png", bytes.get_ref())));
    window.settle().sees("not clear whether the colour 'blue' is wall or floor").click("The colour blue is wall");
    assert!(!window.shows("not clear"));
    assert_eq!(window.click("Open").maze().walls.count(), cells.count() + blue.len());
    window.0.state_mut().editor.apply(Replacement::open(MazeSource::text("again.png", bytes.get_ref())));
    assert_eq!(window.settle().click("Read as Floor").click("Open").maze().walls, cells);
}
