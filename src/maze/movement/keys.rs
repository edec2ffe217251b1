//! A key is taken by stepping on it, is kept for good, and opens every door of its letter.

use crate::maze::Item;
use crate::maze::state::{Blocked, State};

#[inline]
pub fn use_key_or_door(item: Option<Item>, state: &mut State) -> Result<(), Blocked> {
    match item {
        Some(Item::Key(letter)) => state.keys = state.keys.with(letter),
        Some(Item::Door(letter)) if !state.keys.has(letter) => return Err(Blocked::Locked(letter)),
        _ => {}
    }
    Ok(())
}
