//! Opening the menus from the keyboard: Alt alone, F10, or Alt with a menu's letter.

use eframe::egui::{Context, Event, Key, Modifiers, Popup, Response};

#[derive(Default)]
pub struct MenuKeys {
    /// Alt is down, and nothing else has happened since.
    is_alt_alone: bool,
}

impl MenuKeys {
    /// `menus` are the buttons of the bar, each with its letter.
    pub fn read(&mut self, ctx: &Context, menus: &[(Key, Response)]) {
        let popup = |index: usize| Popup::default_response_id(&menus[index].1);
        let open = (0..menus.len()).find(|&index| Popup::is_id_open(ctx, popup(index)));
        let (events, is_on_bar) =
            (ctx.input(|input| input.events.clone()), open.is_some_and(|open| menus[open].1.has_focus()));
        for event in events {
            let was_alt_alone = self.is_alt_alone;
            self.follow_alt(&event);
            let Event::Key { key, pressed, modifiers, .. } = event else { continue };
            let toggles =
                if pressed { key == Key::F10 && modifiers.is_none() } else { key == Key::AltLeft && was_alt_alone };
            let wanted = match open {
                Some(open) if toggles => {
                    Popup::close_all(ctx);
                    return menus[open].1.surrender_focus();
                }
                None if toggles => Some(0),
                Some(open) if pressed && is_on_bar && key == Key::ArrowRight => Some((open + 1) % menus.len()),
                Some(open) if pressed && is_on_bar && key == Key::ArrowLeft => {
                    Some((open + menus.len() - 1) % menus.len())
                }
                _ => menus.iter().position(|(letter, _)| pressed && *letter == key && modifiers == Modifiers::ALT),
            };
            if let Some(index) = wanted {
                Popup::open_id(ctx, popup(index));
                menus[index].1.request_focus();
                ctx.memory_mut(|memory| memory.move_focus(eframe::egui::FocusDirection::None));
                ctx.request_repaint();
            }
        }
    }

    fn follow_alt(&mut self, event: &Event) {
        match *event {
            Event::Key { key: Key::AltLeft, pressed, repeat, .. } if !repeat => self.is_alt_alone = pressed,
            Event::Key { key: Key::AltLeft, .. } => {}
            Event::Key { .. } | Event::PointerButton { .. } | Event::MouseWheel { .. } | Event::WindowFocused(_) => {
                self.is_alt_alone = false;
            }
            _ => {}
        }
    }
}
