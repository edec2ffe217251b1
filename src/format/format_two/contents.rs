//! What a symbol of a legend stands for: `"wall"`, or a table such as `{ key = "a", cost = 3 }`.

use serde::Deserialize;

use crate::format::Role;
use crate::maze::{Cost, End, Item, Letter, Maze, Pos};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellContents {
    pub is_wall: bool,
    pub is_end: [bool; 2],
    /// Never an end.
    pub item: Option<Item>,
    pub cost: Cost,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Word {
    Wall,
    Floor,
    Start,
    Goal,
    Fire,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the table")]
struct Table {
    wall: bool,
    start: bool,
    goal: bool,
    fire: bool,
    key: Option<Letter>,
    door: Option<Letter>,
    portal: Option<Letter>,
    cost: Option<Cost>,
}

impl CellContents {
    /// `None` if it has two items, or something on a wall.
    pub fn parse(value: toml::Value) -> Result<Option<Self>, toml::de::Error> {
        let table = if value.is_str() {
            match value.try_into()? {
                Word::Wall => Table { wall: true, ..Table::default() },
                Word::Floor => Table::default(),
                Word::Start => Table { start: true, ..Table::default() },
                Word::Goal => Table { goal: true, ..Table::default() },
                Word::Fire => Table { fire: true, ..Table::default() },
            }
        } else {
            value.try_into()?
        };
        let items = [
            table.fire.then_some(Item::Fire),
            table.key.map(Item::Key),
            table.door.map(Item::Door),
            table.portal.map(Item::Portal),
        ];
        let mut items = items.into_iter().flatten();
        let contents = Self {
            is_wall: table.wall,
            is_end: [table.start, table.goal],
            item: items.next(),
            cost: table.cost.unwrap_or_default(),
        };
        let is_on_wall = contents.is_wall && (contents.item.is_some() || contents.cost != Cost::FLOOR);
        Ok((items.next().is_none() && !is_on_wall).then_some(contents))
    }

    /// An end that is not `is_marked` is left out.
    pub fn at(maze: &Maze, pos: Pos, is_marked: [bool; 2]) -> Self {
        Self {
            is_wall: maze.walls.get(pos),
            is_end: End::BOTH.map(|end| is_marked[end as usize] && maze.is_end(end, pos)),
            item: maze.items.get(pos).filter(|item| !matches!(item, Item::End(_))),
            cost: maze.costs.get(pos),
        }
    }

    pub fn of_role(role: Role) -> Self {
        Self {
            is_wall: role == Role::Wall,
            is_end: End::BOTH.map(|end| role == Role::Mark(end)),
            item: role.item().filter(|item| !matches!(item, Item::End(_))),
            cost: if let Role::Cost(cost) = role { cost } else { Cost::FLOOR },
        }
    }

    /// What these mean unless a legend says otherwise.
    pub fn usual(symbol: &str) -> Option<Self> {
        match symbol {
            "#" => Some(Self { is_wall: true, ..Self::default() }),
            "." => Some(Self::default()),
            "S" => Some(Self { is_end: [true, false], ..Self::default() }),
            "G" => Some(Self { is_end: [false, true], ..Self::default() }),
            _ => None,
        }
    }

    /// The end that it is, or else its item.
    pub fn main_item(self) -> Option<Item> {
        End::BOTH.into_iter().find(|&end| self.is_end[end as usize]).map(Item::End).or(self.item)
    }

    /// As a legend has it.
    pub fn to_toml(self) -> String {
        let words = [
            (self.is_wall, "wall"),
            (self.is_end[0], "start"),
            (self.is_end[1], "goal"),
            (self.item == Some(Item::Fire), "fire"),
        ];
        let words: Vec<&str> = words.into_iter().filter_map(|(applies, word)| applies.then_some(word)).collect();
        let lettered = match self.item {
            Some(Item::Key(letter)) => Some(("key", letter)),
            Some(Item::Door(letter)) => Some(("door", letter)),
            Some(Item::Portal(letter)) => Some(("portal", letter)),
            _ => None,
        };
        let mut values: Vec<String> =
            lettered.map(|(kind, letter)| format!("{kind} = \"{}\"", letter.small())).into_iter().collect();
        values.extend((self.cost != Cost::FLOOR).then(|| format!("cost = {}", self.cost.0)));
        match (&words[..], values.is_empty()) {
            ([], true) => "\"floor\"".into(),
            ([word], true) => format!("\"{word}\""),
            _ => format!(
                "{{ {} }}",
                words.iter().map(|word| format!("{word} = true")).chain(values).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}
