//! Which options apply to which kind of input. An option that does not is refused, so that none is ever ignored.

use crate::format::{InputKind, LetterUse, PictureHints, ReadFault, ReadOption, ReadOptions, Role};
use crate::maze::{Aim, End};

/// Two options conflict if each alone decides a picture's walls, or where a route ends.
const RIVALS: [[ReadOption; 2]; 7] = {
    use ReadOption as O;
    [
        [O::Walls, O::Threshold],
        [O::Walls, O::WallTone],
        [O::Walls, O::Unknown],
        [O::Unknown, O::Threshold],
        [O::Unknown, O::WallTone],
        [O::Aim, O::GoalCell],
        [O::Aim, O::MarkSymbol(End::Goal)],
    ]
};

fn takes(input: InputKind, option: ReadOption) -> bool {
    use ReadOption as O;
    match option {
        O::Walls | O::MarkSymbol(_) | O::Size => matches!(input, InputKind::Text | InputKind::Picture),
        O::CostSymbol | O::FireSymbol | O::Costs | O::Keys => input == InputKind::Text,
        // Where the file says which cells are portals, this option still says how they are used.
        O::Portals => input != InputKind::Picture,
        O::Crop | O::Threshold | O::WallTone | O::Unknown => input == InputKind::Picture,
        O::Aim | O::GoalCell => true,
    }
}

fn option_of(role: Role) -> ReadOption {
    match role {
        Role::Wall | Role::Floor => ReadOption::Walls,
        Role::Mark(end) => ReadOption::MarkSymbol(end),
        Role::Cost(_) => ReadOption::CostSymbol,
        Role::Number => ReadOption::Costs,
        Role::Key(_) | Role::Door(_) => ReadOption::Keys,
        Role::Portal(_) => ReadOption::Portals,
        Role::Fire => ReadOption::FireSymbol,
    }
}

pub fn check_options(options: &ReadOptions, input: InputKind) -> Result<(), ReadFault> {
    let given = given_options(options);
    let reason: Vec<ReadOption> = given.iter().copied().filter(|&option| !takes(input, option)).collect();
    if !reason.is_empty() {
        return Err(ReadFault::InapplicableOptions { options: reason, input });
    }
    let rivals = RIVALS.into_iter().find(|pair| pair.iter().all(|option| given.contains(option)));
    rivals.map_or(Ok(()), |pair| Err(ReadFault::ConflictingOptions(pair)))
}

/// Every field is named here, so that a new one cannot be left out. The fields with `_` apply to any input.
fn given_options(options: &ReadOptions) -> Vec<ReadOption> {
    let ReadOptions {
        roles,
        ends: [_, goal],
        further_ends: _,
        costs,
        letters,
        rules,
        size,
        picture: PictureHints { crop, threshold, has_light_walls },
        is_unknown_wall,
        only_samples: _,
        notation: _,
        tolerance: _,
    } = options;
    let others = [
        (*costs, ReadOption::Costs),
        (*letters == Some(LetterUse::Keys), ReadOption::Keys),
        (*letters == Some(LetterUse::Portals), ReadOption::Portals),
        (size.is_some(), ReadOption::Size),
        (crop.is_some(), ReadOption::Crop),
        (threshold.is_some(), ReadOption::Threshold),
        (has_light_walls.is_some(), ReadOption::WallTone),
        (is_unknown_wall.is_some(), ReadOption::Unknown),
        (rules.aim.is_some_and(|aim| aim != Aim::Goal), ReadOption::Aim),
        (goal.is_some(), ReadOption::GoalCell),
    ];
    let others = others.into_iter().filter_map(|(is_given, option)| is_given.then_some(option));
    let mut given = Vec::new();
    for option in roles.iter().map(|(_, role)| option_of(*role)).chain(others) {
        if !given.contains(&option) {
            given.push(option);
        }
    }
    given
}
