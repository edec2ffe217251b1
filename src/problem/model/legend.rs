//! What the symbols of a problem's grid stand for.

use std::collections::BTreeMap;

use super::error::ProblemFault;
use crate::format::{CellContents, Role};
use crate::maze::{Cost, End, Item, Letter};

/// Words that take their letter or their number from the symbol.
const OWN_VALUE_WORDS: [&str; 4] = ["key", "door", "portal", "cost"];
/// A range may be far longer than the 256 costs, but must be short enough to list.
const MAX_RANGE_LENGTH: u32 = 1000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ProblemLegend {
    meanings: BTreeMap<String, CellContents>,
    /// The first symbol that was given for each kind of cell.
    symbols: BTreeMap<CellContents, String>,
}

impl ProblemLegend {
    /// Whether a key of the legend stands for several symbols, as `a-f` and `0-9` do.
    pub fn is_range(key: &str) -> bool {
        key.split_once('-').is_some_and(|(first, last)| !first.is_empty() && !last.is_empty())
    }

    /// Adds one entry of the `[legend]` in a problem's file.
    pub fn add(&mut self, key: &str, value: &toml::Value) -> Result<(), ProblemFault> {
        for symbol in symbols_of(key).ok_or_else(|| ProblemFault::BadRange { key: key.into() })? {
            self.insert(&symbol, meaning(&symbol, value)?);
        }
        Ok(())
    }

    /// A symbol keeps the first meaning that it is given.
    pub fn insert(&mut self, symbol: &str, contents: CellContents) {
        if !self.meanings.contains_key(symbol) {
            self.symbols.entry(contents).or_insert_with(|| symbol.into());
            self.meanings.insert(symbol.into(), contents);
        }
    }

    pub fn meaning(&self, symbol: &str) -> Option<CellContents> {
        self.meanings.get(symbol).copied()
    }

    pub fn symbol(&self, contents: CellContents) -> Option<&str> {
        self.symbols.get(&contents).map(String::as_str)
    }

    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.meanings.keys().map(String::as_str)
    }

    /// Each kind of cell that has a symbol.
    pub fn kinds(&self) -> impl Iterator<Item = CellContents> {
        self.symbols.keys().copied()
    }

    pub fn mark(&self, end: End) -> Option<&str> {
        self.symbol(self.kinds().find(|kind| kind.is_end[end as usize])?)
    }

    /// Exchanges the symbols of wall and of plain floor. Also returns the wall's new symbol.
    pub fn swapped(&self) -> Option<(Self, String)> {
        let [wall, floor] = [Role::Wall, Role::Floor].map(CellContents::of_role);
        let (was_wall, was_floor) = (self.symbol(wall)?.to_owned(), self.symbol(floor)?.to_owned());
        let mut legend = self.clone();
        for (contents, symbol) in [(wall, &was_floor), (floor, &was_wall)] {
            legend.meanings.insert(symbol.clone(), contents);
            legend.symbols.insert(contents, symbol.clone());
        }
        Some((legend, was_floor))
    }

    pub fn has_item(&self, item: Item) -> bool {
        self.kinds().any(|kind| kind.item == Some(item))
    }

    pub fn has_walls(&self) -> bool {
        self.kinds().any(|kind| kind.is_wall)
    }

    pub fn has_only_characters(&self) -> bool {
        self.symbols().all(|symbol| symbol.chars().count() == 1)
    }
}

fn symbols_of(key: &str) -> Option<Vec<String>> {
    let Some((first, last)) = key.split_once('-').filter(|_| ProblemLegend::is_range(key)) else {
        return Some(vec![key.into()]);
    };
    let symbols: Vec<String> = if let (Ok(first), Ok(last)) = (first.parse::<u32>(), last.parse::<u32>()) {
        (last.checked_sub(first)? < MAX_RANGE_LENGTH)
            .then(|| (first..=last).map(|number| number.to_string()).collect())?
    } else {
        let [first, last] = [first.parse::<char>().ok()?, last.parse().ok()?];
        let are_alike = [char::is_ascii_lowercase, char::is_ascii_uppercase].iter().any(|is| is(&first) && is(&last));
        are_alike.then(|| (first..=last).map(String::from).collect())?
    };
    (!symbols.is_empty()).then_some(symbols)
}

fn meaning(symbol: &str, value: &toml::Value) -> Result<CellContents, ProblemFault> {
    let Some(word) = value.as_str().filter(|word| OWN_VALUE_WORDS.contains(word)) else {
        let contents = CellContents::parse(value.clone());
        let contents = contents.map_err(|error| ProblemFault::BadToml { detail: error.message().trim().into() })?;
        return contents.ok_or_else(|| ProblemFault::CrowdedSymbol { symbol: symbol.into() });
    };
    let letter = symbol.parse::<char>().ok().and_then(|c| Letter::try_from(c).ok());
    let with = |item| CellContents { item: Some(item), ..CellContents::default() };
    let contents = match word {
        "key" => letter.map(Item::Key).map(with),
        "door" => letter.map(Item::Door).map(with),
        "portal" => letter.map(Item::Portal).map(with),
        _ => symbol.parse().ok().map(|cost| CellContents { cost: Cost(cost), ..CellContents::default() }),
    };
    contents.ok_or_else(|| ProblemFault::WrongSymbolForWord { symbol: symbol.into(), word: word.into() })
}
