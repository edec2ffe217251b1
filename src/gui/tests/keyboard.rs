use super::*;
use crate::editor::Tab;

#[test]
fn alt_and_f10_open_the_menus_and_arrows_walk_them() {
    let mut window = Window::new();
    assert!(!window.keys("F10").sees("Save As…").keys("F10").shows("Save As…"));
    window.keys("AltLeft").sees("Save As…").keys("Right").sees("Invert").keys("Escape");
    window.keys("Alt+M").sees("Clear Walls").keys("Down Enter").sees("8 steps");
    assert!(!window.keys("Alt+Right").shows("Save As…"));
}

#[test]
fn tab_starts_in_the_panel_that_was_just_chosen() {
    let mut window = Window::new();
    assert!(window.keys("Ctrl+2 Tab").0.get_by_label("Side by side").is_focused());
}

#[test]
fn a_french_keyboard_types_digits_with_shift() {
    let mut window = Window::new();
    assert!(window.keys("Down Down Shift+1").maze().walls.count() > Window::new().maze().walls.count());
    let (key, physical_key, modifiers) = (Key::Quote, Some(Key::Num3), Modifiers::COMMAND);
    window.send(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
    assert_eq!(window.editor().tab, Tab::Check);
}
