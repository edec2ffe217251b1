//! Each rule is drawn or chosen, and then solved.

use super::*;

const FIELD: &str = "...../...../.....";

impl Window {
    fn paints(&mut self, paint: &str, cells: &[[u32; 2]]) -> &mut Self {
        self.click("Paint with").click(paint);
        for &cell in cells {
            self.click_cell(cell);
        }
        self
    }

    fn sets_rules(&mut self, controls: &[&str]) -> &mut Self {
        self.click("Maze").click("Rules…");
        for control in controls {
            self.click(control);
        }
        self.click("Apply")
    }
}

#[test]
fn further_starts_and_goals_shorten_the_route() {
    let mut window = Window::on(FIELD);
    window
        .keys("F5")
        .sees("6 steps")
        .paints("Goal", &[[0, 4]])
        .sees("4 steps")
        .paints("Start", &[[1, 3]])
        .sees("2 steps");
    assert_eq!(window.maze().normalised(), drawn("S...G/...S./....G"));
}

#[test]
fn costs_are_listed_and_bfs_owns_up_to_missing_the_cheapest() {
    let mut window = Window::on("S.G/...");
    window.paints("Cost", &[[0, 1]]).keys("F5").sees("Cost 4").sees("Step 4, (0, 2), up, +1");
    window
        .keys("Ctrl+2 End")
        .sees("but the cheapest costs")
        .click("Algorithm")
        .click("Dijkstra")
        .keys("End")
        .sees("Its cost, 4, is the lowest");
}

#[test]
fn a_door_needs_its_key_and_the_search_shows_one_set_of_keys_at_a_time() {
    let mut window = Window::on(".S..G.");
    window.paints("Door", &[[0, 3]]).keys("F5").sees("Door A needs a key that the maze does not have");
    window
        .paints("Key", &[[0, 5]])
        .sees("Door A needs a key that cannot be reached")
        .click_cell([0, 0])
        .sees("5 steps")
        .sees("takes a");
    window.keys("Ctrl+2 PageDown").sees("Waiting (0, 0) [key a]").keys("End").click("Grid for").click("no keys");
    assert_eq!(window.editor().stepper.plane(&window.editor().stepper.first), crate::search::Plane::default());
    window.click("Algorithm").click("Bidirectional").sees("moves that can be reversed");
    window.click("Check").click("An answer").send(Event::Paste("RRR".into())).sees("the locked door A");
}

#[test]
fn portals_are_forced_until_the_rules_say_otherwise() {
    let mut window = Window::on("..#..");
    window.paints("Portal", &[[0, 1], [0, 3]]).keys("F5").sees("2 steps").sees("right, portal");
    window.sets_rules(&["may be taken, as a move"]).sees("3 steps").sees("jump").sees("Optional portals");
}

#[test]
fn fire_cuts_a_route_off() {
    Window::on(FIELD).keys("F5").paints("Fire", &[[0, 4]]).sees("The fire gets there first on every route");
}

#[test]
fn the_rules_dialog_sets_each_rule_and_undo_takes_it_back() {
    for (picture, controls, name, answer) in [
        (FIELD, &["Moves", "Knight's moves"][..], "Knight's moves", "2 steps"),
        ("..S/..G", &["Moves", "Only some directions", "down", "down-left"], "Only R DL", "2 steps"),
        (FIELD, &["Keep sliding until something is in the way"], "Sliding", "Cost 6"),
        (".#./.#.", &["May be broken, up to"], "Break 1 wall", "breaks a wall"),
        (".#./.#.", &["May be broken, at a cost of"], "Walls cost 5", "Cost 7"),
        (FIELD, &["Each quarter turn costs"], "Turns cost 1", "Cost 7"),
        (".#.../.#.#./...#.", &["At most"], "At most 2 turns", "more than 2 turns"),
        (".../.S./..G", &["The path ends", "On the border, but not on a start"], "To the border", "1 step"),
        ("a.S.G", &["Only after every key is taken"], "Every key first", "6 steps"),
        ("a.S.G", &["The path ends", "When the last key is taken"], "To the last key", "2 steps"),
    ] {
        let mut window = Window::on(picture);
        assert!(!window.keys("F5").sets_rules(controls).sees(name).sees(answer).keys("Ctrl+Z").shows(name), "{name}");
    }
}

#[test]
fn the_reading_dialog_gives_numbers_and_symbols_their_roles() {
    let mut window = Window::new();
    window.send(Event::Paste("1163\n1381\n2136\n".into())).click("Read the Numbers as Costs").click("Open");
    assert_eq!(window.maze(), drawn("1163/1381/2136"));
    window
        .send(Event::Paste("S.F.\n.#xG\n".into()))
        .click("Meaning of 'F'")
        .click("fire")
        .click("Meaning of 'x'")
        .click("cost")
        .click("Open");
    assert_eq!(window.maze(), drawn("S.*./.#2G"));
}
