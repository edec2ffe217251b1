//! Recovery copies of version 1 held a dialect's name, and what saving drops, in English. This turns both into values.
//!
//! The phrases here are that format's, and stay as they are whatever the messages become.

use serde_json::{Value, json};

use super::stored_dialect::{StoredExtra, StoredFamily, StoredRole};
use crate::format::{Dialect, read_one};
use crate::maze::{End, Maze};
use crate::progress::Progress;

const FAMILIES: [(&str, StoredFamily); 12] = [
    ("spaced", StoredFamily::Spaced),
    ("packed", StoredFamily::Packed),
    ("characters", StoredFamily::Characters),
    ("two characters a cell", StoredFamily::TwoCharacters),
    ("tab-separated", StoredFamily::TabSeparated),
    ("CSV", StoredFamily::Csv),
    ("JSON", StoredFamily::Json),
    ("C array", StoredFamily::CArray),
    ("array", StoredFamily::Array),
    ("thin walls", StoredFamily::ThinWalls),
    ("Moving AI map", StoredFamily::MovingAi),
    ("picture", StoredFamily::Picture),
];

const EXTRAS: [(&str, StoredExtra); 9] = [
    ("all but one of the start marks", StoredExtra::OtherMarks(End::Start)),
    ("all but one of the goal marks", StoredExtra::OtherMarks(End::Goal)),
    ("the comments between the rows", StoredExtra::CommentsBetweenRows),
    ("the numbering of the rows", StoredExtra::RowNumbers),
    ("the characters around the grid that are not UTF-8", StoredExtra::UndecodableText),
    ("the picture's colours", StoredExtra::Colours),
    ("the picture's file format, as it is written as a PNG", StoredExtra::PictureFormat),
    ("the picture's exact size in pixels", StoredExtra::PictureSize),
    ("the drawing, as it is written at one pixel a cell", StoredExtra::Drawing),
];

/// Returns the heading as version 2 has it, or `None` if version 1 could not have written it.
pub fn upgraded(mut heading: Value) -> Option<Value> {
    let dialect = heading.get_mut("dialect")?.as_object_mut()?;
    if let Some(name) = dialect.remove("name") {
        // A name looks like `packed with size, # = wall`.
        let name = name.as_str()?;
        let (_, family) = FAMILIES.into_iter().find(|(start, _)| name.starts_with(start))?;
        dialect.insert("family".into(), json!(family));
        if let Some((_, wall)) = name.strip_suffix(" = wall").and_then(|rest| rest.split_once(", ")) {
            dialect.insert("wall_symbol".into(), json!(wall));
        }
    }
    if let Some(drops) = dialect.remove("drops") {
        let extras: Option<Vec<StoredExtra>> = drops.as_array()?.iter().map(|phrase| extra(phrase.as_str()?)).collect();
        dialect.insert("extras".into(), json!(extras?));
    }
    Some(heading)
}

/// Version 1 did not record how many mazes the file has, so they are counted in the text that it kept.
pub fn count_mazes(dialect: &Dialect, maze: &Maze) -> usize {
    let (options, index) = dialect.reread_options(maze.size());
    if !dialect.has_text_around() {
        return 1;
    }
    let text = dialect.to_text(maze);
    // An edit can make the text unreadable, and then only the mazes before this one are certain.
    let counted = read_one(text.as_bytes(), &options, index, &Progress::default()).map_or(0, |contents| contents.count);
    counted.max(index + 1)
}

fn extra(phrase: &str) -> Option<StoredExtra> {
    let Some((list, role)) = phrase.rsplit_once(", which will be written as plain ") else {
        return EXTRAS.into_iter().find_map(|(known, extra)| (known == phrase).then_some(extra));
    };
    let symbol = |name: &str| match name {
        "an empty cell" => String::new(),
        "a space" => " ".into(),
        _ => name.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(name).into(),
    };
    let symbols = list.split(", ").flat_map(|part| part.split(" and ")).map(symbol).collect();
    Some(StoredExtra::OtherSymbols { role: if role == "wall" { StoredRole::Wall } else { StoredRole::Floor }, symbols })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{FileExtra, LayoutFamily, Loss, Role};
    use crate::maze::testing::poj;
    use crate::storage::stored_dialect::StoredDialect;

    fn dialect(name: &str, drops: &[&str]) -> Dialect {
        let heading = upgraded(json!({ "dialect": { "name": name, "drops": drops } })).unwrap();
        serde_json::from_value::<StoredDialect>(heading["dialect"].clone()).unwrap().into()
    }

    #[test]
    fn a_name_gives_the_family_and_the_wall() {
        for (name, family, wall) in [
            ("packed with size, # = wall", LayoutFamily::Packed, "#"),
            ("C array, 1 = wall", LayoutFamily::CArray, "1"),
            ("CSV, , = wall", LayoutFamily::Csv, ","),
            ("thin walls", LayoutFamily::ThinWalls, "1"),
        ] {
            let dialect = dialect(name, &[]);
            assert_eq!((dialect.family, dialect.wall_symbol.as_str()), (family, wall));
        }
    }

    #[test]
    fn what_saving_drops_is_still_known() {
        let drops = ["',', a space and 'x', which will be written as plain floor", "all but one of the goal marks"];
        let floors = FileExtra::OtherSymbols { role: Role::Floor, symbols: [",", " ", "x"].map(String::from).into() };
        let losses = dialect("spaced, 1 = wall", &drops).losses(&poj());
        assert_eq!(losses, [floors, FileExtra::OtherMarks(End::Goal)].map(Loss::Drops));
    }
}
