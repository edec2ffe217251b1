use super::*;

const EMPTY: &str = "...../...../...../.....";

#[test]
fn clicks_toggle_drags_paint_and_the_right_button_erases() {
    let mut window = Window::on(EMPTY);
    assert_eq!(window.click_cell([0, 2]).drag([2, 0], [2, 4]).maze(), drawn("..#../...../#####/....."));
    window.click_cell([0, 2]).drag_with(PointerButton::Secondary, Modifiers::NONE, [1, 3], [2, 3]);
    assert_eq!(window.maze(), drawn("...../...../###.#/....."));
    assert_eq!(window.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Shift+Z").maze(), drawn("..#../...../#####/....."));
    assert_eq!(window.drag([0, 0], [1, 1]).maze(), drawn("..#../.S.../#####/....."));
}

#[test]
fn the_keyboard_alone_draws_and_the_cursor_has_a_name() {
    let mut window = Window::on(EMPTY);
    window.sees("(0, 0) floor, start").keys("Right 1 Down 1 0 Right S Down G Left 1").sees("(2, 1) wall");
    assert_eq!(window.maze(), drawn(".#.../..S../.#G../....."));
}

#[test]
fn each_tool_draws_its_shape() {
    let mut window = Window::on(EMPTY);
    assert_eq!(window.keys("U").drag([0, 1], [2, 4]).maze(), drawn(".####/.#..#/.####/....."));
    assert_eq!(window.click("Fill").click_cell([1, 2]).maze(), drawn(".####/.####/.####/....."));
    assert_eq!(window.keys("E").drag([1, 0], [1, 4]).maze(), drawn(".####/...../.####/....."));
    assert_eq!(window.keys("M").drag([0, 1], [0, 4]).keys("Delete").maze(), drawn("...../...../.####/....."));
    assert_eq!(window.drag([2, 1], [2, 2]).drag([2, 1], [0, 1]).maze(), drawn(".##../...../...##/....."));
    assert_eq!(window.keys("L").drag([3, 0], [3, 2]).maze(), drawn(".##../...../...##/###.."));
    window.keys("B").click_cell([1, 0]).drag_with(PointerButton::Primary, Modifiers::SHIFT, [1, 3], [1, 3]);
    assert_eq!(window.maze(), drawn(".##../####./...##/###.."));
}

#[test]
fn the_click_that_closes_a_menu_does_not_paint() {
    assert_eq!(Window::on(EMPTY).click("Help").click_cell([3, 2]).maze(), drawn(EMPTY));
}

#[test]
fn zoom_is_about_the_pointer_and_panning_paints_nothing() {
    let mut window = Window::on(&["."; 20].map(|cell| cell.repeat(20)).join("/"));
    let (fitted, corner) = (window.at([5, 5]), window.at([0, 0]));
    window.send(Event::PointerMoved(fitted)).send(Event::Zoom(2.0));
    assert!(window.at([5, 5]).distance(fitted) < 3.0 && window.at([0, 0]).x < corner.x - 100.0);
    let target = window.at([7, 7]);
    window.drag_with(PointerButton::Middle, Modifiers::NONE, [5, 5], [7, 7]);
    assert!(window.at([5, 5]).distance(target) < 1.5);
    window.0.key_down(Key::Space);
    window.drag([7, 7], [6, 6]).0.key_up(Key::Space);
    assert!(window.at([7, 7]).distance(target) > 10.0 && !window.editor().document.is_unsaved());
    assert_eq!(window.keys("Ctrl+0").at([5, 5]), fitted);
}

#[test]
fn new_resize_and_go_to_take_typed_numbers() {
    let mut window = Window::new();
    window.keys("Ctrl+N").types("70000").sees("65,536").keys("Ctrl+A").types("2").keys("Tab").types("3").keys("Enter");
    assert_eq!(window.maze(), drawn(".../..."));
    window.keys("Ctrl+R").types("300").keys("Enter Ctrl+G").types("250, 1").keys("Enter");
    assert_eq!((window.maze().size().rows(), window.editor().drawing.cursor), (300, Pos::new(250, 1)));
    assert!(window.0.get_by_label("Maze grid").rect().contains(window.at([250, 1])));
}

#[test]
fn a_generated_maze_shows_its_seed() {
    let mut window = Window::new();
    window.keys("Ctrl+Shift+N").click("Generate").sees("Generated from seed");
    assert_eq!(window.maze().size().to_string(), "21 x 31");
}

#[test]
fn zoomed_in_the_minimap_leads_to_the_goal_and_draws_nothing() {
    let mut window = Window::on(&vec![".".repeat(200); 200].join("/"));
    assert!(!window.shows("Minimap"));
    window.keys(&["Ctrl+Plus"; 6].join(" "));
    let pos = window.0.get_by_label("Minimap").rect().max - vec2(12.0, 12.0);
    window.send(Event::PointerMoved(pos));
    for pressed in [true, false] {
        window.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
    }
    let middle = window.0.get_by_label("Maze grid").rect().center();
    assert!(window.at([199, 199]).distance(middle) < 2.0 && !window.editor().document.is_unsaved());
}
