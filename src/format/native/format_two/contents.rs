//! What a symbol of a legend stands for: `"wall"`, or a table such as `{ key = "a", cost = 3 }`.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use toml::ser::ValueSerializer;

use crate::format::Role;
use crate::maze::{Cost, End, Item, Letter, Maze, Pos};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellContents {
    pub is_wall: bool,
    pub is_end: [bool; 2],
    /// The item is never a start or a goal, which `is_end` records.
    pub item: Option<Item>,
    pub cost: Cost,
}

#[derive(Clone, Copy, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
enum LegendWord {
    Wall,
    Floor,
    Start,
    Goal,
    Fire,
}

impl LegendWord {
    /// The table that the word is short for.
    fn table(self) -> LegendTable {
        match self {
            Self::Wall => LegendTable { wall: true, ..LegendTable::default() },
            Self::Floor => LegendTable::default(),
            Self::Start => LegendTable { start: true, ..LegendTable::default() },
            Self::Goal => LegendTable { goal: true, ..LegendTable::default() },
            Self::Fire => LegendTable { fire: true, ..LegendTable::default() },
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the table")]
struct LegendTable {
    #[serde(skip_serializing_if = "Not::not")]
    wall: bool,
    #[serde(skip_serializing_if = "Not::not")]
    start: bool,
    #[serde(skip_serializing_if = "Not::not")]
    goal: bool,
    #[serde(skip_serializing_if = "Not::not")]
    fire: bool,
    key: Option<Letter>,
    door: Option<Letter>,
    portal: Option<Letter>,
    cost: Option<Cost>,
}

impl CellContents {
    /// Returns `None` if the value has two items, or something on a wall.
    pub fn parse(value: toml::Value) -> Result<Option<Self>, toml::de::Error> {
        let table = if value.is_str() { value.try_into::<LegendWord>()?.table() } else { value.try_into()? };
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

    /// What `#`, `.`, `S` and `G` mean unless a legend says otherwise.
    pub fn by_default(symbol: &str) -> Option<Self> {
        match symbol {
            "#" => Some(Self { is_wall: true, ..Self::default() }),
            "." => Some(Self::default()),
            "S" => Some(Self { is_end: [true, false], ..Self::default() }),
            "G" => Some(Self { is_end: [false, true], ..Self::default() }),
            _ => None,
        }
    }

    /// The end that the cell is, or else its item.
    pub fn main_item(self) -> Option<Item> {
        End::BOTH.into_iter().find(|&end| self.is_end[end as usize]).map(Item::End).or(self.item)
    }

    /// The value that stands for these contents in a legend.
    pub fn to_toml(self) -> String {
        let [start, goal] = self.is_end;
        let cost = Some(self.cost).filter(|&cost| cost != Cost::FLOOR);
        let mut table = LegendTable { wall: self.is_wall, start, goal, cost, ..LegendTable::default() };
        match self.item {
            Some(Item::Fire) => table.fire = true,
            Some(Item::Key(letter)) => table.key = Some(letter),
            Some(Item::Door(letter)) => table.door = Some(letter),
            Some(Item::Portal(letter)) => table.portal = Some(letter),
            Some(Item::End(_)) | None => {}
        }
        let mut text = String::new();
        // Both are plain values, which TOML can always hold.
        let _ = match LegendWord::VARIANTS.iter().find(|word| word.table() == table) {
            Some(word) => word.serialize(ValueSerializer::new(&mut text)),
            None => table.serialize(ValueSerializer::new(&mut text)),
        };
        text
    }
}
