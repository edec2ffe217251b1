//! The symbols of a grid, and their roles.

use super::{join_with_and, tr};
use crate::excerpt::excerpt;
use crate::format::{ANY_NUMBER, Role};
use crate::maze::End;

pub fn symbol_name(symbol: &str) -> String {
    match symbol {
        "" => tr!("symbol-empty"),
        " " => tr!("symbol-space"),
        ANY_NUMBER => tr!("symbol-number"),
        _ => tr!("symbol-quoted", symbol = excerpt(symbol)),
    }
}

pub(super) fn symbol_list(symbols: &[String]) -> String {
    join_with_and(&symbols.iter().map(|symbol| symbol_name(symbol)).collect::<Vec<_>>())
}

pub fn role_name(role: Role) -> String {
    match role {
        Role::Wall => tr!("role-wall"),
        Role::Floor => tr!("role-floor"),
        Role::Mark(End::Start) => tr!("role-start"),
        Role::Mark(End::Goal) => tr!("role-goal"),
        Role::Cost(cost) => tr!("role-cost", cost = u32::from(cost.0)),
        Role::Number => tr!("role-number"),
        Role::Key(letter) => tr!("role-key", key = letter.lowercase()),
        Role::Door(letter) => tr!("role-door", door = letter.uppercase()),
        Role::Portal(letter) => tr!("role-portal", portal = letter.lowercase()),
        Role::Fire => tr!("role-fire"),
    }
}
