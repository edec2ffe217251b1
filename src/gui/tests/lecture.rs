use super::*;

#[test]
fn nothing_gives_the_answer_away_before_the_end() {
    let mut window = Window::new();
    for (keys, is_told) in [("Ctrl+2", false), ("End", true), ("PageUp", false)] {
        window.keys(keys);
        assert_eq!(
            ["only one shortest path", "Dijkstra", "Greedy", "8 steps"].map(|text| window.shows(text)),
            [is_told, false, is_told, is_told]
        );
    }
}

#[test]
fn line_by_line_lights_the_line_and_says_what_it_did() {
    let mut window = Window::new();
    window.keys("Ctrl+2").click("Step line by line").sees("Current line: queue = [start]");
    window
        .keys("PageDown PageDown")
        .sees("Current line: cell = take the front")
        .sees("(0, 0) is taken from the front.");
    assert!(!window.keys("PageDown PageDown PageDown").shows("Waiting (1, 0)"));
    window.keys("PageDown").sees("Current line: mark it").sees("Waiting (1, 0)");
}

#[test]
fn astar_gives_its_sum_and_a_worse_route_is_shown_with_the_best() {
    let mut window = Window::on("S5G/111");
    window
        .keys("Ctrl+2")
        .click("Algorithm")
        .click("A*")
        .keys("PageDown")
        .sees("(0, 0) has the lowest f: g + h = 0 + 2 = 2.");
    window.click("Estimate").click("3 × Manhattan (too high)").keys("End").sees("can mislead A*").sees("best: cost 4");
}

#[test]
fn a_wall_can_be_drawn_in_the_second_pane() {
    let mut window = Window::new();
    window.keys("Ctrl+2 B").click("Side by side");
    let (grid, first) = (window.0.get_by_label("Maze grid").rect(), window.0.state().parts.canvas.camera.view().clip);
    let pos = window.at([0, 2]) + (grid.max - pos2(first.max.x, first.max.y));
    assert!(pos != window.at([0, 2]));
    for pressed in [true, false] {
        window.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
    }
    assert!(window.maze().walls.get(Pos::new(0, 2)));
}

#[test]
fn a_presentation_has_only_the_search_and_ends_with_escape() {
    let mut window = Window::new();
    window.keys("F9").sees("Waiting (0, 0)").sees("Step Forward");
    assert!(
        window.0.ctx.zoom_factor() > 1.3 && !["Solve", "File", "More options"].iter().any(|text| window.shows(text))
    );
    window.keys("Escape").sees("Solve");
    assert!(window.0.ctx.zoom_factor() < 1.1);
}

#[test]
fn a_cheaper_way_outdates_the_entry_that_was_waiting() {
    let mut window = Window::new();
    let costs = crate::editor::MazeSource::text("costs.maze", include_bytes!("../../../assets/examples/costs.maze"));
    window.0.state_mut().editor.apply(crate::editor::Replacement::open(costs));
    window.settle().keys("Ctrl+2").click("Algorithm").click("A*").keys(&["PageDown"; 3].join(" "));
    window.sees("way to (3, 1) is cheaper").sees("Outdated (3, 1)").sees("Waiting (3, 1)");
    window.keys(&["PageDown"; 4].join(" ")).sees("This entry is out of date");
}

#[test]
fn a_lecture_goes_on_through_code_results_and_the_next_example() {
    let mut window = Window::new();
    window
        .keys("F9")
        .click("Pseudocode")
        .settle()
        .sees("queue = [start]")
        .keys("End")
        .sees("only one shortest path")
        .sees("Greedy");
    window.click("Next Example");
    assert!(window.editor().is_presenting && window.editor().document.origin.name == "two-ways.txt");
}

#[test]
fn side_by_side_keeps_the_step() {
    let mut window = Window::new();
    window.keys("Ctrl+2 PageDown PageDown PageDown").click("Side by side");
    assert_eq!(window.editor().stepper.now().0, 3);
}
