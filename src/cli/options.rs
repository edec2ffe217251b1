//! Options that mean the same wherever they apply.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::format::{PathFormat, ReadOptions, Role};
use crate::judge::CheckOptions;
use crate::maze::{End, Notation, Order, Rules, Size};
use crate::words::{size_error, tr};

pub fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(size_error)
}

fn order(text: &str) -> Result<Order, String> {
    text.parse().map_err(|_| tr!("option-order"))
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadArgs {
    /// The start, or the symbol that marks it in the file
    #[arg(long, value_name = "ROW,COL|SYMBOL", allow_hyphen_values = true)]
    start: Option<String>,
    /// The goal, or the symbol that marks it in the file
    #[arg(long, value_name = "ROW,COL|SYMBOL", allow_hyphen_values = true)]
    goal: Option<String>,
    /// This symbol is a wall, and those not named are floor or marks; may be repeated
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    walls: Vec<String>,
    /// Read symbols as scanf would, maze after maze; for a picture, its size in cells
    #[arg(long, value_name = "RxC", value_parser = size)]
    pub(super) size: Option<Size>,
    /// Of a file with several mazes, only this one, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    maze: Option<u32>,
}

impl ReadArgs {
    pub fn options(&self, notation: Notation) -> ReadOptions {
        let mut roles: Vec<_> = self.walls.iter().map(|symbol| (symbol.clone(), Role::Wall)).collect();
        let ends = [(End::Start, &self.start), (End::Goal, &self.goal)].map(|(end, text)| {
            let pair = Notation::parse_pair(text.as_ref()?);
            roles.extend(text.clone().filter(|_| pair.is_none()).map(|symbol| (symbol, Role::Mark(end))));
            pair
        });
        ReadOptions { roles, ends, size: self.size, notation }
    }

    pub fn maze_index(&self) -> Option<usize> {
        self.maze.map(|number| number as usize - 1)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Moves and coordinates")]
pub struct RuleArgs {
    /// The order in which neighbours are tried [default: DLRU]
    #[arg(long, value_name = "DLRU", value_parser = order)]
    order: Option<Order>,
    /// With 8, a diagonal is one move [default: 4]
    #[arg(long = "neighbors", alias = "neighbours", value_name = "4|8", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["4", "8"]).map(|count| count == "8"))]
    diagonals: Option<bool>,
    /// A diagonal may not pass a wall on either side
    #[arg(long)]
    no_corner_cutting: bool,
    /// What typed and printed coordinates count from [default: 0]
    #[arg(long = "base", value_name = "0|1", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["0", "1"]).map(|base| base == "1"))]
    from_one: Option<bool>,
    /// Typed and printed coordinates have the column first
    #[arg(long)]
    xy: bool,
}

impl RuleArgs {
    /// The given rules and notation, with these options laid over them.
    pub fn over(&self, rules: Rules, notation: Notation) -> (Rules, Notation) {
        let rules = Rules {
            order: self.order.unwrap_or(rules.order),
            diagonals: self.diagonals.unwrap_or(rules.diagonals),
            corner_cutting: rules.corner_cutting && !self.no_corner_cutting,
        };
        (
            rules,
            Notation {
                from_one: self.from_one.unwrap_or(notation.from_one),
                column_first: notation.column_first || self.xy,
            },
        )
    }

    pub(super) fn get(&self) -> (Rules, Notation) {
        self.over(Rules::default(), Notation::default())
    }
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Accept only the shortest path that --order gives
    #[arg(long)]
    exact: bool,
    /// Accept only this spelling, as solve prints it
    #[arg(long)]
    format: Option<PathFormat>,
}

impl CheckArgs {
    pub fn get(&self, rules: &RuleArgs) -> CheckOptions {
        let (rules, notation) = rules.get();
        CheckOptions { rules, notation, exact: self.exact, format: self.format }
    }
}
