//! Which kinds of item a maze has.

use super::{Item, KeySet, Layer};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Inventory {
    /// How many starts and goals there are besides the first of each.
    pub extra_ends: [usize; 2],
    pub keys: KeySet,
    pub doors: KeySet,
    pub portals: KeySet,
    pub has_fire: bool,
}

impl Inventory {
    pub fn of(items: &Layer<Option<Item>>) -> Self {
        let mut all = Self::default();
        for item in items.non_default_cells().filter_map(|(_, item)| item) {
            match item {
                Item::End(end) => all.extra_ends[end as usize] += 1,
                Item::Fire => all.has_fire = true,
                Item::Key(letter) => all.keys = all.keys.with(letter),
                Item::Door(letter) => all.doors = all.doors.with(letter),
                Item::Portal(letter) => all.portals = all.portals.with(letter),
            }
        }
        all
    }

    pub fn has_only_ends(self) -> bool {
        self == Self { extra_ends: self.extra_ends, ..Self::default() }
    }
}
