//! How a grid's rows are split and which symbols are its own, judged from a sample of lines.

use std::collections::BTreeMap;

use super::commonest;
use super::headers::numbers;
use crate::format::ReadOptions;
use crate::format::conventions::{self, is_floor, is_mark, is_terrain, is_wall};
use crate::format::split::{Delimiter, Split, is_blank, number, plain, unquoted};

const SAMPLED_PER_LINE: usize = 400;
const SAMPLE_BYTES: usize = 12_000;
/// The grid must start within this much text, not counting the far ends of long lines.
const SEARCHED_BYTES: usize = 400_000;
const SEPARATORS: [char; 4] = [',', '，', ';', '；'];

pub struct Style {
    pub split: Split,
    /// A space or an empty cell is floor.
    pub padded: bool,
    /// The symbols of wall and floor, commonest first.
    pub own: Vec<String>,
}

/// A line without the brackets, quotes and trailing separators around its cells.
pub fn bare(line: &str) -> &str {
    let line = line.trim_matches(is_blank).trim_end_matches(|c| is_blank(c) || SEPARATORS.contains(&c));
    let inside = |(open, close)| line.strip_prefix(open)?.strip_suffix(close).map(str::trim);
    [('[', ']'), ('{', '}')].into_iter().find_map(inside).unwrap_or_else(|| unquoted(line))
}

fn is_cell(text: &str) -> bool {
    let text = unquoted(text);
    let is_packed_digits = text.len() > 1 && text.bytes().all(|byte| byte == b'0' || byte == b'1');
    let is_word = ["true", "false", "nan", "wall", "path", "floor"].iter().any(|word| word.eq_ignore_ascii_case(text));
    text.chars().filter(|&c| !is_blank(c)).nth(1).is_none() || number(text).is_some() && !is_packed_digits || is_word
}

fn split_of(line: &str) -> Split {
    let is_sheet_row =
        |by: Delimiter| line.contains(by.chars()) && line.trim_matches(by.chars()).trim().chars().nth(1).is_none();
    let mostly_cells = |split: Split| {
        let (cells, all) =
            split.cells(bare(line)).fold((0, 0), |(cells, all), text| (cells + usize::from(is_cell(text)), all + 1));
        all > 1 && cells * 3 >= all * 2
    };
    let delimiters = [Delimiter::Semicolon, Delimiter::Comma, Delimiter::Tab].into_iter();
    let mut delimited =
        delimiters.filter(|&by| is_sheet_row(by) || mostly_cells(Split::Delimited(by))).map(Split::Delimited);
    let is_lone_float = bare(line).contains(".0") && number(bare(line)).is_some();
    delimited.next().unwrap_or(if is_lone_float || mostly_cells(Split::Spaced) { Split::Spaced } else { Split::Packed })
}

fn tally<'a>(split: Split, lines: impl IntoIterator<Item = &'a str>) -> Vec<(String, usize)> {
    let mut spellings = BTreeMap::new();
    for cell in lines.into_iter().flat_map(|line| split.cells(line)) {
        *spellings.entry(cell).or_insert(0) += 1;
    }
    let mut symbols = BTreeMap::new();
    for (cell, count) in spellings {
        *symbols.entry(split.symbol(cell).into_owned()).or_insert(0) += count;
    }
    let mut symbols: Vec<_> = symbols.into_iter().collect();
    symbols.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    symbols
}

/// How much a line looks like a row: first whether it is more than a rule such as `-----`, then its familiar cells.
fn likeness(line: &str) -> Option<(bool, usize)> {
    if ["```", "\"\"\"", "'''"].contains(&line.trim()) {
        return None;
    }
    let split = split_of(line);
    let has_word = |word: &str| {
        tally(Split::Packed, [word]).len() >= 4
            || word.chars().count() >= 2 && !word.is_ascii() && tally(Split::Packed, [word]).len() > 2
    };
    if split == Split::Packed && line.split(|c: char| !c.is_alphabetic()).any(|word| has_word(word) && word.len() < 16)
    {
        return None;
    }
    let mut symbols = tally(split, [bare(line)]);
    symbols.retain(|(symbol, _)| !symbol.trim().is_empty());
    let count = |test: fn(&str) -> bool| {
        symbols.iter().filter(|(symbol, _)| test(symbol)).map(|(_, count)| count).sum::<usize>()
    };
    let (all, terrain, marks) = (count(|_| true), count(is_terrain), count(is_mark));
    let two_commonest: usize = symbols.iter().take(2).map(|(_, count)| count).sum();
    let is_familiar = (terrain + marks) * 2 > all && (terrain > 0 || all <= 2);
    let is_repetitive = all >= 3 && two_commonest * 10 >= all * 7;
    let is_rule = split == Split::Packed && symbols.len() == 1 && !bare(line).contains([' ', '0', '1']);
    (is_familiar || is_repetitive || all == 0 && split != Split::Packed)
        .then_some((!is_rule, 2 * terrain + two_commonest))
}

/// A line of a few numbers that are not all 0 and 1.
fn may_be_header(line: &str) -> bool {
    numbers(line)
        .is_some_and(|numbers| numbers.iter().any(|&(value, text)| value > 1 && (numbers.len() > 1 || text.len() < 3)))
}

/// `width` numbers that are all 0 or one other, as the rows of a picture's 0 and 255 are.
fn is_two_tone_row(line: &str, width: usize) -> bool {
    numbers(line).filter(|numbers| numbers.len() == width && width > 2).is_some_and(|numbers| {
        let mut others = numbers.iter().map(|number| number.0).filter(|&value| value != 0);
        others.next().is_none_or(|first| others.all(|value| value == first))
    })
}

/// Without a comment, or the quotes that end a long string.
fn uncommented(line: &str) -> &str {
    let line = line.split_once(" //").map_or(line, |(row, _)| row.trim_end());
    ["\"\"\"", "'''"]
        .iter()
        .find_map(|quotes| line.strip_suffix(quotes))
        .filter(|row| !row.trim().is_empty())
        .unwrap_or(line)
}

impl Style {
    /// From the run of lines that looks most like a grid.
    pub fn find<'a>(lines: impl Iterator<Item = &'a str>, options: &ReadOptions) -> Option<Self> {
        let (mut best, mut best_score) = (Vec::new(), [0; 2]);
        let (mut run, mut score, mut searched) = (Vec::new(), [0; 2], 0);
        for line in lines.filter(|line| !line.is_empty()).map(sampled).map(uncommented).chain(["The end"]) {
            let is_header = may_be_header(line) || searched == 0 && line.trim() == "1";
            searched += line.len() + 1;
            let like = likeness(line);
            if let Some((is_mixed, cells)) = like {
                run.push(line);
                score[usize::from(!is_mixed || is_header)] += if is_header { 1 } else { cells };
            }
            let is_enough = searched > SEARCHED_BYTES
                || searched > SAMPLE_BYTES && score.max(best_score).iter().sum::<usize>() > 200;
            if is_enough || like.is_none() && !line.trim_matches(is_blank).is_empty() {
                if score > best_score {
                    (best, best_score) = (run, score);
                }
                (run, score) = (Vec::new(), [0; 2]);
            }
            if is_enough {
                break;
            }
        }
        // Short lines of 0 and 1 at the top are a header, unless most lines are like them.
        let is_header = |lines: &[&str]| {
            let alike = lines.iter().filter(|line| line.len() == lines[0].len()).count();
            let is_usual = lines[0].len() == lines[lines.len() - 1].len() || alike > 2.max(lines.len() / 2);
            numbers(lines[0]).is_some() && lines[0].len() < 6 && !is_usual
        };
        while best.len() > 1 && is_header(&best) {
            best.remove(0);
        }
        let width = commonest(best.iter().map(|line| split_of(line).cells(bare(line)).count()));
        let is_row = |line: &&str| !may_be_header(line) || is_two_tone_row(line, width);
        if best.iter().any(is_row) {
            best.retain(is_row);
        }
        (!best.is_empty()).then(|| Self::of(&best, options))
    }

    pub fn of(rows: &[&str], options: &ReadOptions) -> Self {
        let rows: Vec<&str> = rows.iter().take(SAMPLE_BYTES / 10).copied().map(sampled).collect();
        let given: Vec<String> = options.roles.iter().map(|(symbol, _)| plain(symbol).into_owned()).collect();
        let is_floor_here =
            |symbol: &str| is_floor(symbol) && !symbol.trim().is_empty() && !given.iter().any(|given| given == symbol);
        let split = Self::vote(&rows, is_floor_here);
        let width = commonest(rows.iter().map(|row| split.cells(bare(row)).count()));
        let has_gaps = |row: &&str| split.cells(bare(row)).any(|cell| cell.trim_matches(is_blank).is_empty());
        let gapped = rows.iter().copied().filter(has_gaps).count();
        let full_rows = rows.iter().map(|row| bare(row)).filter(|row| gapped > 0 || split.cells(row).count() == width);
        let (uniform, mixed): (Vec<&str>, Vec<&str>) = full_rows.partition(|&row| tally(split, [row]).len() == 1);

        let symbols = tally(split, mixed);
        let cells: usize = symbols.iter().map(|(_, count)| count).sum();
        let is_own = |(symbol, count): &(String, usize)| {
            !symbol.trim().is_empty() && (!is_mark(symbol) || *count > 4.max(cells / 10))
        };
        let mut own: Vec<String> = symbols.into_iter().filter(is_own).map(|(symbol, _)| symbol).collect();
        let has_spaces = split == Split::Packed && gapped > 0;
        // A line of one symbol is a rule beside the grid, unless the grid needs that symbol for its wall or floor.
        for (symbol, _) in
            tally(split, uniform).into_iter().filter(|(symbol, _)| !symbol.is_empty() && !is_mark(symbol))
        {
            let is_taken =
                |test: fn(&str) -> bool| test(&symbol) && (own.iter().any(|own| test(own)) || has_spaces && test(" "));
            let is_needed = if is_terrain(&symbol) {
                !is_taken(is_wall) && !is_taken(is_floor)
            } else {
                own.len() + usize::from(has_spaces) < 2
            };
            if is_needed && (own.len() < 2 || symbol == "0" || symbol == "1") && !own.contains(&symbol) {
                own.push(symbol);
            }
        }
        let has_floor = own.iter().any(|symbol| is_floor_here(symbol));
        let padded = match split {
            Split::Packed => gapped > 1 && gapped * 4 > rows.len() || own.len() < 2 && !has_floor,
            Split::Delimited(_) => {
                !has_floor && own.len() < 2 && rows.iter().any(|row| has_gaps(row) || bare(row).len() + 1 < row.len())
            }
            _ => false,
        };
        // The sample may be all wall or all floor.
        let missing: Vec<&str> = match &own[..] {
            [digit] if digit == "0" || digit == "1" => vec!["0", "1"],
            [floor] if is_floor(floor) => conventions::walls().collect(),
            [_] if gapped > 0 => Vec::new(),
            [] | [_] => conventions::floors()
                .chain(conventions::walls().filter(|_| own.is_empty()))
                .filter(|symbol| !symbol.trim().is_empty())
                .collect(),
            _ => Vec::new(),
        };
        let padded = padded && (gapped > 0 || missing.len() != 2 || split != Split::Packed);
        own.extend(padded.then(|| split.symbol("").into_owned()));
        own.extend(missing.into_iter().map(String::from).chain(given));
        Self { split, padded, own }
    }

    fn vote(rows: &[&str], is_floor: impl Fn(&str) -> bool) -> Split {
        let splits: Vec<(Split, usize)> = rows.iter().map(|row| (split_of(row), bare(row).len().max(1))).collect();
        let weight = |split: Split| splits.iter().filter(|each| each.0 == split).map(|each| each.1).sum::<usize>();
        let split = splits.iter().map(|each| each.0).max_by_key(|&split| weight(split)).unwrap_or(Split::Packed);
        let by_spaces = tally(Split::Spaced, rows.iter().map(|row| bare(row)));
        let terrain =
            by_spaces.iter().filter(|(symbol, count)| !is_mark(symbol) && (is_cell(symbol) || *count > rows.len()));
        let has_floor = terrain.clone().count() > 1 || terrain.clone().any(|(symbol, _)| is_floor(symbol));
        let is_ragged =
            |split: Split| rows.iter().any(|row| split.cells(bare(row)).count() != split.cells(bare(rows[0])).count());
        // A run such as `#####`, unless it is a rule of something that the rows do not use as wall.
        let is_run_of_wall = |run: &str| match &tally(Split::Packed, [run])[..] {
            [(symbol, 3..)] => {
                !is_floor(symbol) && rows.iter().filter(|row| row.contains(symbol)).count() * 2 > rows.len()
            }
            _ => false,
        };
        let is_packed_somewhere = by_spaces.iter().any(|(symbol, _)| !is_cell(symbol) && is_run_of_wall(symbol));
        match split {
            // Walls and marks alone, unevenly spaced: the spaces are the floor.
            Split::Spaced
                if (!has_floor || is_packed_somewhere)
                    && (is_ragged(split) || rows.iter().any(|row| bare(row).contains("  "))) =>
            {
                Split::Packed
            }
            // Tabs that line columns up, or that are mixed with spaces.
            Split::Delimited(Delimiter::Tab) if has_floor && (is_ragged(split) || !is_ragged(Split::Spaced)) => {
                Split::Spaced
            }
            _ => split,
        }
    }
}

/// The start of a long line, cut between two cells.
fn sampled(line: &str) -> &str {
    if line.len() <= SAMPLED_PER_LINE {
        return line;
    }
    let head = &line[..line.floor_char_boundary(SAMPLED_PER_LINE)];
    let head = head.trim_start().trim_start_matches(['[', '{']);
    head.rfind(|c| is_blank(c) || SEPARATORS.contains(&c))
        .filter(|&at| at > SAMPLED_PER_LINE / 2)
        .map_or(head, |at| &head[..at])
}
