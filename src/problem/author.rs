//! A problem's file, written from a maze and the way that it was read.

use toml::{Table, Value};

use super::answer_form::{AnswerTable, Base};
use super::case::Case;
use super::model::Problem;
use crate::format::{self, CellContents, Dialect, Layout, LetterUse, PathFormat, Reading, Role};
use crate::maze::{Maze, Notation, Order, Rules, SpecialRules};
use crate::progress::Progress;

/// A larger maze is no sample for a person to read, and is left out.
const MOST_SAMPLE_CELLS: usize = 10_000;
const KEY_ORDER: [&str; 13] = [
    "title", "about", "names", "cases", "input", "grid", "base", "order", "legend", "rules", "answer", "limits",
    "sample",
];
const SIZES: [&str; 4] = ["", "{rows} {cols}\n", "{cols} {rows}\n", "{side}\n"];
const ENDS: [&str; 4] = [
    "{start-row} {start-col}\n{goal-row} {goal-col}",
    "{start-row} {start-col} {goal-row} {goal-col}",
    "start = [{start-row},{start-col}]\ngoal = [{goal-row},{goal-col}]",
    "start = [{start-row},{start-col}]",
];

/// A problem's file in the making.
pub struct Draft(Table);

impl Draft {
    /// With rules other than its own it is another problem, which gets `title`.
    pub fn of_problem(problem: &Problem, special: SpecialRules, title: &str) -> Self {
        let mut table: Table = problem.text.parse().unwrap_or_default();
        if problem.rules_with_numbers_of(special) == special {
            return Self(table);
        }
        table.retain(|key, _| !["about", "names", "translations"].contains(&key));
        table.insert("title".into(), title.into());
        Self(table).with_rules(special, problem.rules)
    }

    /// Its input is laid out as `dialect` has it if a problem can be, and else as a size and a grid.
    pub fn of_reading(title: &str, maze: &Maze, dialect: &Dialect, has_several: bool, answer: &AnswerTable) -> Self {
        let mut draft = Self::titled(title, answer).with_rules(maze.special, Rules::default());
        let layout = draft.layout_like(maze, dialect, has_several).unwrap_or_else(|| own_layout(maze));
        draft.0.extend(layout);
        draft
    }

    fn titled(title: &str, answer: &AnswerTable) -> Self {
        let mut table = entries([("title", title.into())]);
        table.extend(Value::try_from(answer).map(|answer| ("answer".into(), answer)));
        Self(table)
    }

    pub fn with_rules(mut self, special: SpecialRules, rules: Rules) -> Self {
        self.0.insert("rules".into(), format::rules_table(special.with_moves_of(rules)).into());
        self.0.extend((rules.order != Order::default()).then(|| ("order".into(), rules.order.to_string().into())));
        self
    }

    /// With `case` as its sample, if that is small and has an answer.
    pub fn finish(mut self, case: &Case, progress: &Progress) -> String {
        self.0.remove("sample");
        let case = Case { maze: case.maze.clone(), given: case.given.alone() };
        let sample = self.load().filter(|_| case.maze.size().cells() <= MOST_SAMPLE_CELLS).and_then(|problem| {
            let case =
                Case { maze: Maze { special: problem.rules_with_numbers_of(case.maze.special), ..case.maze }, ..case };
            let output = problem.answer.work_out(&case, problem.rules, progress).ok()?.text?;
            Some(entries([("input", problem.write(&[case]).ok()?.into()), ("output", output.into())]))
        });
        self.0.extend(sample.map(|sample| ("sample".into(), sample.into())));
        self.text()
    }

    fn load(&self) -> Option<Problem> {
        Problem::load_unchecked("", &self.text()).ok()
    }

    fn text(&self) -> String {
        let key = |key: &str| {
            if key.chars().all(|c| c.is_ascii_alphabetic() || c == '-') {
                key.into()
            } else {
                Value::from(key).to_string()
            }
        };
        let section = |name: &str| match self.0.get(name)? {
            Value::Table(table) if table.is_empty() => None,
            Value::Table(table) => {
                let lines: Vec<String> =
                    table.iter().map(|(name, value)| format!("{} = {value}\n", key(name))).collect();
                Some(format!("\n[{name}]\n{}", lines.concat()))
            }
            value => Some(format!("{name} = {value}\n")),
        };
        KEY_ORDER.into_iter().filter_map(section).collect()
    }

    /// The problem that reads a page's samples as these mazes, and writes them back word for word.
    pub fn of_samples(
        samples: &[(&str, Vec<Maze>)],
        dialect: &Dialect,
        (answer, rules): (&AnswerTable, Rules),
        has_columns_first: bool,
    ) -> Option<Problem> {
        let first = samples.first()?.1.first()?;
        let mut draft = Self::titled("", answer).with_rules(first.special, rules);
        let texts: Vec<&str> = samples.iter().map(|&(text, _)| text).collect();
        let has_several = samples.iter().any(|(_, mazes)| mazes.len() > 1);
        let mut layouts = layouts(texts[0], &legend_of(&texts, first, dialect)?, has_several);
        layouts.sort_by_key(|layout| {
            has_columns_first && !layout["input"].as_str().is_some_and(|input| input.starts_with("{cols}"))
        });
        let is_exact =
            |layout: &Table| samples.iter().all(|(text, mazes)| draft.fit(layout, text, mazes) == Fit::ReadsAndWrites);
        let layout = layouts.into_iter().find(is_exact)?;
        draft.0.extend(layout);
        draft.load()
    }

    /// The first layout that reads the maze's text back as this maze, and of those one that writes the same words.
    fn layout_like(&self, maze: &Maze, dialect: &Dialect, has_several: bool) -> Option<Table> {
        let text = dialect.is_cell_by_cell().then(|| dialect.as_judge_input().to_text(maze))?;
        let fits = layouts(&text, &legend_of(&[&text], maze, dialect)?, has_several).into_iter();
        let fits = fits.map(|layout| (self.fit(&layout, &text, std::slice::from_ref(maze)), layout));
        fits.filter(|&(fit, _)| fit != Fit::None).min_by_key(|&(fit, _)| fit).map(|(_, layout)| layout)
    }

    fn fit(&self, layout: &Table, text: &str, mazes: &[Maze]) -> Fit {
        let Some(problem) = Self(self.0.clone().into_iter().chain(layout.clone()).collect()).load() else {
            return Fit::None;
        };
        let Ok(read) = problem.read(text, &Progress::default()) else { return Fit::None };
        let essence = |maze: &Maze| Maze { special: problem.special, ..maze.clone() }.normalised();
        let between_words = if problem.input.grid.is_json() { "" } else { " " };
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(between_words);
        if !read.cases.iter().map(|case| essence(&case.maze)).eq(mazes.iter().map(essence)) {
            Fit::None
        } else if problem.write(&read.cases).is_ok_and(|written| words(&written) == words(text)) {
            Fit::ReadsAndWrites
        } else {
            Fit::Reads
        }
    }
}

/// How well a layout suits a text, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    ReadsAndWrites,
    Reads,
    None,
}

/// Each usual layout that the text could have.
fn layouts(text: &str, legend: &Table, has_several: bool) -> Vec<Table> {
    let inputs = SIZES.iter().flat_map(|size| {
        let with_ends =
            ENDS.iter().flat_map(move |ends| [format!("{size}{ends}\n{{grid}}"), format!("{size}{{grid}}\n{ends}")]);
        [format!("{size}{{grid}}")].into_iter().chain(with_ends)
    });
    let mut layouts = Vec::new();
    for input in inputs {
        for cases in [if has_several { "until-end" } else { "one" }, "counted", "until-zero"] {
            for (grid, base) in forms(text, &input) {
                let mut layout =
                    entries([("input", input.as_str().into()), ("cases", cases.into()), ("grid", grid.into())]);
                layout.extend((base == 1).then(|| ("base".into(), base.into())));
                layout.insert("legend".into(), legend.clone().into());
                layouts.push(layout);
            }
        }
    }
    layouts
}

fn entries<const N: usize>(entries: [(&str, Value); N]) -> Table {
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

/// Each form of grid that the text could have, with each base that `input` could.
fn forms(text: &str, input: &str) -> Vec<(&'static str, u32)> {
    let grids = if text.contains('[') { ["json", "json-chars", "json-strings"] } else { ["packed", "spaced", "csv"] };
    let bases = if input.contains("start") { &[1, 0][..] } else { &[0] };
    grids.into_iter().flat_map(|grid| bases.iter().map(move |&base| (grid, base))).collect()
}

fn legend_of(texts: &[&str], maze: &Maze, dialect: &Dialect) -> Option<Table> {
    let options = dialect.rereading(maze.size()).0;
    let read = |text: &&str| Some(format::read(text.as_bytes(), &options, &Progress::default()).ok()?.mazes);
    let readings: Vec<Vec<Reading>> = texts.iter().map(read).collect::<Option<_>>()?;
    let mut legend = Table::new();
    legend.extend((!options.costs).then(|| (dialect.wall_symbol().into(), "wall".into())));
    for used in readings.iter().flatten().flat_map(|reading| &reading.symbols).filter(|used| used.role != Role::Number)
    {
        legend.insert(used.symbol.clone(), CellContents::of_role(used.role).to_toml().parse().ok()?);
    }
    let has_capitals =
        legend.iter().any(|(symbol, value)| value.get("portal").is_some() && symbol.contains(char::is_uppercase));
    let ranges: &[(&str, &str)] = match options.letters {
        Some(LetterUse::Keys) => &[("a-z", "key"), ("A-Z", "door")],
        Some(LetterUse::Portals) if has_capitals => &[("A-Z", "portal")],
        Some(LetterUse::Portals) => &[("a-z", "portal")],
        None => &[],
    };
    legend.retain(|_, value| ranges.iter().all(|(_, word)| value.get(word).is_none()));
    legend.extend(ranges.iter().map(|&(range, word)| (range.into(), word.into())));
    legend.extend(options.costs.then(|| (costs_range(maze).into(), "cost".into())));
    Some(legend)
}

fn costs_range(maze: &Maze) -> &'static str {
    if maze.costs.set_cells().all(|(_, cost)| cost.0 < 10) { "0-9" } else { "0-255" }
}

/// With the symbols of Format 2, which has one for any cell.
fn own_layout(maze: &Maze) -> Table {
    let mut file: Table = Layout::Maze.dialect(false).to_text(maze).parse().unwrap_or_default();
    let mut legend: Table = file.remove("legend").and_then(|legend| legend.try_into().ok()).unwrap_or_default();
    legend.extend(file.contains_key("costs").then(|| (costs_range(maze).into(), "cost".into())));
    let grid = if file.contains_key("spaced") { "spaced" } else { "packed" };
    entries([("input", "{rows} {cols}\n{grid}".into()), ("grid", grid.into()), ("legend", legend.into())])
}

impl AnswerTable {
    /// What `solve` prints in this format, but `-1` for no path in all of them.
    pub fn like(format: PathFormat, notation: Notation) -> Self {
        let [first, second] = if notation.column_first { ["{col}", "{row}"] } else { ["{row}", "{col}"] };
        let path = |[open, within, close]: [&str; 3], between: &str| Self {
            found: "{path}".into(),
            cell: Some([open, first, within, second, close].concat()),
            between: Some(between.into()),
            base: Some(Base { is_one: notation.from_one }),
            ..Self::default()
        };
        let plain = |found: &str| Self { found: found.into(), ..Self::default() };
        let table = match format {
            PathFormat::Coords => path(["(", ", ", ")"], "\n"),
            PathFormat::Compact => path(["(", ",", ")"], "\n"),
            PathFormat::Pairs => path(["", " ", ""], "\n"),
            PathFormat::Arrows => path(["(", ",", ")"], "->"),
            PathFormat::Json => Self { found: "[{path}]".into(), ..path(["[", ",", "]"], ",") },
            PathFormat::Moves => plain("{moves}"),
            PathFormat::Steps => plain("{steps}"),
            PathFormat::Cells => plain("{cells}"),
            PathFormat::Cost => plain("{cost}"),
        };
        Self { none: Some("-1".into()), ..table }
    }
}
