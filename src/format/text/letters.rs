//! Letters as keys and doors, or as portals, once the user has said which. `S` and `G` stay the marks where they can.

use super::symbol_counter::Tally;
use crate::format::{LetterUse, Note, ReadFault, ReadOptions, Role};
use crate::maze::{End, KeySet, Letter};

pub fn letter_of(symbol: &str) -> Option<Letter> {
    symbol.parse::<char>().ok()?.try_into().ok()
}

/// Gives a role to each letter that has none. `roles` has one entry for each of `tallies`.
pub fn assign(tallies: &[Tally], roles: &mut [Option<Role>], options: &ReadOptions) -> Result<Option<Note>, ReadFault> {
    let Some(letters) = options.letters else { return Ok(None) };
    let has = |symbol: &str| tallies.iter().any(|tally| tally.symbol == symbol);
    let is_small =
        |tally: &Tally| letter_of(&tally.symbol).is_some_and(|own| tally.symbol.starts_with(own.lowercase()));
    let is_mark = |tally: &Tally| {
        let end = match tally.symbol.as_str() {
            "S" => End::Start,
            "G" => End::Goal,
            "E" | "T" if has("S") && !has("G") && tally.count == 1 => End::Goal,
            _ => return false,
        };
        let is_paired = match letters {
            LetterUse::Keys => has(&tally.symbol.to_lowercase()),
            LetterUse::Portals => tally.count > 1 && !tallies.iter().any(is_small),
        };
        !options.places(end) && !is_paired
    };
    let (mut small, mut capitals) = (KeySet::default(), KeySet::default());
    for (tally, role) in tallies.iter().zip(roles).filter(|(tally, role)| role.is_none() && !is_mark(tally)) {
        let Some(letter) = letter_of(&tally.symbol) else { continue };
        let seen = if is_small(tally) { &mut small } else { &mut capitals };
        *seen = seen.with(letter);
        *role = Some(match letters {
            LetterUse::Keys if is_small(tally) => Role::Key(letter),
            LetterUse::Keys => Role::Door(letter),
            LetterUse::Portals => Role::Portal(letter),
        });
    }
    match letters {
        // A door with no key may be meant as something else, such as a mark.
        LetterUse::Keys => {
            Ok(Some(capitals.without(small)).filter(|doors| !doors.is_empty()).map(Note::DoorsWithoutKeys))
        }
        LetterUse::Portals => match small.letters().find(|&letter| capitals.has(letter)) {
            Some(letter) => Err(ReadFault::PortalsInBothCases { letter }),
            None => Ok(None),
        },
    }
}
