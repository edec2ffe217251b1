//! Each problem's input, limits and output, from its statement.

use crate::has_bug;
use crate::input::{Grid, Input, Limits};
use crate::search::{EIGHT, FOUR, KNIGHT, NEVER, NO_WAY, Rule, Search};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const ANY: Limits = 1..=usize::MAX;
const PROMISED: &str = "a path is promised";
const FEWEST_TURNS: Rule = Rule::Turns { turn: 1, step: 0, facing: NO_WAY };

fn open(grid: &Grid, rule: Rule) -> Search<'_> {
    Search { grid, wall: None, moves: FOUR, rule }
}

fn walled(grid: &Grid, wall: u8, rule: Rule) -> Search<'_> {
    Search { wall: Some(wall.into()), ..open(grid, rule) }
}

fn between(search: Search, start: usize, goal: usize) -> Option<u32> {
    assert!(!search.is_wall(start) && !search.is_wall(goal), "an end is on a wall");
    let is_missed = has_bug("goal-tested-on-entry") && start == goal;
    search.from(&[start]).least(&[goal]).filter(|_| !is_missed)
}

fn corners(search: Search) -> Option<u32> {
    between(search, 0, search.grid.cells.len() - 1)
}

fn marks(search: Search, start: u8, goal: u8) -> Option<u32> {
    search.from(&search.grid.one(start)).least(&search.grid.one(goal))
}

fn two_cells(input: &mut Input, size: [usize; 2], base: usize) -> [usize; 2] {
    [input.cell(size, base), input.cell(size, base)]
}

fn or(answer: Option<u32>, none: &str) -> String {
    answer.map_or(if has_bug("zero-for-none") { "0" } else { none }.into(), |number| number.to_string())
}

fn sure(answer: Option<u32>) -> String {
    answer.expect(PROMISED).to_string()
}

fn plus(answer: Option<u32>, more: i32) -> Option<u32> {
    answer.map(|number| number + more as u32)
}

fn counted(input: &mut Input, limits: Limits, mut case: impl FnMut(&mut Input) -> String) -> String {
    (0..input.number(limits)).map(|_| case(input)).collect::<Vec<_>>().join("\n")
}

fn until_the_end(input: &mut Input, mut case: impl FnMut(&mut Input) -> String) -> String {
    std::iter::from_fn(|| (!input.is_empty()).then(|| case(input))).collect::<Vec<_>>().join("\n")
}

fn table(search: Search, starts: &[usize], [between_cells, between_rows]: [&str; 2]) -> String {
    let number = |&cost: &u32| or((cost != NEVER).then_some(cost), "-1");
    let row = |row: &[u32]| row.iter().map(number).collect::<Vec<_>>().join(between_cells);
    search.from(starts).cost.chunks(search.grid.cols).map(row).collect::<Vec<_>>().join(between_rows)
}

fn spread(search: Search, from: u8) -> String {
    let cost = search.from(&search.grid.all(from)).cost;
    let floor = (0..cost.len()).filter(|&cell| !search.is_wall(cell));
    let last = floor.map(|cell| cost[cell]).max().or((!has_bug("nothing-to-do-is-none")).then_some(0));
    or(last.filter(|&cost| cost != NEVER), "-1")
}

fn escape(input: &mut Input) -> String {
    let size = input.size(1..=1000);
    let grid = input.packed(size, "#.JF");
    or(plus(walled(&grid, b'#', Rule::Fire(b'F')).from(&grid.one(b'J')).least(&grid.border()), 1), "IMPOSSIBLE")
}

/// A route is followed back from `goal`, as the distances are from its start.
fn yes_and_moves(search: Search, from_start: &[u32], goal: Option<usize>) -> String {
    let Some(goal) = goal.filter(|&goal| from_start[goal] != NEVER) else { return "NO".into() };
    let opposite = |&(letter, _): &(char, usize)| "URLD".chars().nth("DLRU".find(letter)?);
    let moves: String = search.route(goal, from_start).iter().rev().filter_map(opposite).collect();
    format!("YES\n{}\n{moves}", moves.len())
}

fn route_between_corners(search: Search) -> Vec<(char, usize)> {
    corners(search).expect(PROMISED);
    search.route(0, &search.from(&[search.grid.cells.len() - 1]).cost)
}

fn ball(input: &mut Input) -> Option<u32> {
    let grid = input.json_numbers(1..=100, 0..=1);
    let [start, goal] = [input.json_cell(&grid), input.json_cell(&grid)];
    assert_ne!(start, goal);
    let rests = between(walled(&grid, 1, Rule::Slide), start, goal);
    rests.or_else(|| between(walled(&grid, 1, Rule::Plain), start, goal).filter(|_| has_bug("rolling-over-counts")))
}

fn assert_outer_wall(grid: &Grid, symbols: &[u8]) {
    assert!(grid.border().iter().all(|&cell| symbols.contains(&(grid.cells[cell] as u8))), "the outer wall has a gap");
}

pub fn answer(id: &str, input: &mut Input) -> String {
    match id.split('-').next().unwrap() {
        "leetcode" | "programmers" => of_json(id, input),
        "boj" => of_baekjoon(id, input),
        "hdu" | "openjudge" | "luogu" => of_chinese_judges(id, input),
        _ => of_others(id, input),
    }
}

fn of_json(id: &str, input: &mut Input) -> String {
    match id {
        "leetcode-1091" => {
            let grid = input.json_numbers(1..=100, 0..=1);
            assert_eq!(grid.rows, grid.cols);
            let moves = &EIGHT[..if has_bug("never-up-left") { 7 } else { 8 }];
            let steps = Search { moves, ..walled(&grid, 1, Rule::Plain) }.from(&[0]).least(&[grid.cells.len() - 1]);
            or(plus(steps.filter(|_| grid.cells[0] == 0 || has_bug("start-not-tested")), 1), "-1")
        }
        "leetcode-1293" => {
            let grid = input.json_numbers(1..=40, 0..=1);
            or(corners(walled(&grid, 1, Rule::Break(input.number(1..=grid.cells.len())))), "-1")
        }
        "leetcode-1926" => {
            let grid = input.json_symbols(1..=100, "],[", ".+");
            let (entrance, mut exits) = (input.json_cell(&grid), grid.border());
            assert_eq!(grid.cells[entrance], i32::from(b'.'));
            exits.retain(|&exit| exit != entrance || has_bug("entrance-is-an-exit") && entrance < grid.cols);
            or(walled(&grid, b'+', Rule::Plain).from(&[entrance]).least(&exits), "-1")
        }
        "leetcode-2290" => {
            let grid = input.json_numbers(ANY, 0..=1);
            assert!((2..=100_000).contains(&grid.cells.len()) && grid.cells[0] + grid.cells[grid.cells.len() - 1] == 0);
            sure(corners(open(&grid, Rule::Costs(|cell| cell as u32))))
        }
        "leetcode-490" => ball(input).is_some().to_string(),
        "leetcode-505" => or(ball(input), "-1"),
        "leetcode-542" => {
            let grid = input.json_numbers(ANY, 0..=1);
            assert!(grid.cells.len() <= 10_000);
            format!("[[{}]]", table(open(&grid, Rule::Plain), &grid.some(0), [",", "],["]))
        }
        "leetcode-64" => {
            let grid = input.json_numbers(1..=200, 0..=200);
            let moves = if has_bug("any-direction") { FOUR } else { &[[1, 0], [0, 1]] };
            sure(plus(corners(Search { moves, ..open(&grid, Rule::Costs(|cell| cell as u32)) }), grid.cells[0]))
        }
        "leetcode-864" => {
            let grid = input.json_symbols(1..=30, ",", ".#@abcdefABCDEF");
            let kinds = (b'a'..=b'f').filter(|&key| !grid.all(key).is_empty()).count();
            let counts = |first: u8| (first..first + 6).map(|letter| grid.all(letter).len());
            assert!(kinds > 0 && counts(b'a').eq(counts(b'A')) && counts(b'a').take(kinds).all(|count| count == 1));
            or(walled(&grid, b'#', Rule::Keys(kinds)).from(&grid.one(b'@')).least_in_last_layer(), "-1")
        }
        "leetcode-994" => spread(walled(&input.json_numbers(1..=10, 0..=2), 0, Rule::Plain), 2),
        "programmers-1844" => {
            let grid = input.json_numbers(1..=100, 0..=1);
            assert!(grid.cells.len() > 1);
            or(plus(corners(walled(&grid, 0, Rule::Plain)), 1), "-1")
        }
        _ => panic!("no solution for {id}"),
    }
}

fn of_baekjoon(id: &str, input: &mut Input) -> String {
    match id {
        "boj-1194" => {
            let size = input.size(1..=50);
            let grid = input.packed(size, ".#01abcdefABCDEF");
            let mut exits = grid.some(b'1');
            exits.truncate(if has_bug("first-goal-only") { 1 } else { exits.len() });
            or(walled(&grid, b'#', Rule::Keys(6)).from(&grid.one(b'0')).least(&exits), "-1")
        }
        "boj-1261" => {
            let size = input.columns_first(1..=100);
            let grid = input.packed(size, "01");
            assert!([0, grid.cells.len() - 1].iter().all(|&corner| grid.cells[corner] == i32::from(b'0')));
            sure(corners(open(&grid, Rule::Costs(|cell| cell as u32 - u32::from(b'0')))))
        }
        "boj-2178" => {
            let size = input.size(2..=100);
            let cells = plus(corners(walled(&input.packed(size, "01"), b'0', Rule::Plain)), 1);
            sure(cells.map(|cells| if has_bug("distance-in-a-byte") { cells % 256 } else { cells }))
        }
        "boj-2206" => {
            let size = input.size(1..=1000);
            or(plus(corners(walled(&input.packed(size, "01"), b'1', Rule::Break(1))), 1), "-1")
        }
        "boj-4179" => escape(input),
        "boj-4485" => {
            let mut lines = Vec::new();
            while let side @ 1.. = input.number(0..=125) {
                assert!(side >= 2);
                let grid = input.spaced([side; 2], 0..=9);
                let moves = if has_bug("down-and-right-only") { &[[1, 0], [0, 1]] } else { FOUR };
                let cost = corners(Search { moves, ..open(&grid, Rule::Costs(|cell| cell as u32)) });
                lines.push(format!("Problem {}: {}", lines.len() + 1, sure(plus(cost, grid.cells[0]))));
            }
            lines.join("\n")
        }
        "boj-7562" => counted(input, ANY, |input| {
            let grid = Grid::empty([input.number(4..=300); 2]);
            let [start, goal] = two_cells(input, grid.size(), 0);
            or(between(Search { moves: KNIGHT, ..open(&grid, Rule::Plain) }, start, goal), "-1")
        }),
        "boj-7576" => {
            let size = input.columns_first(2..=1000);
            let grid = input.spaced(size, -1..=1);
            assert!(grid.cells.iter().any(|&cell| cell >= 0), "there is no tomato");
            spread(Search { wall: Some(-1), ..open(&grid, Rule::Plain) }, 1)
        }
        _ => panic!("no solution for {id}"),
    }
}

fn of_chinese_judges(id: &str, input: &mut Input) -> String {
    match id {
        "hdu-1242" => until_the_end(input, |input| {
            let size = input.size(1..=200);
            let grid = input.packed(size, "#.xar");
            let search = walled(&grid, b'#', Rule::Costs(|cell| 1 + u32::from(cell == i32::from(b'x'))));
            or(
                search.from(&grid.some(b'r')).least(&grid.one(b'a')),
                "Poor ANGEL has to stay in the prison all his life.",
            )
        }),
        "hdu-1429" => until_the_end(input, |input| {
            let (size, time) = (input.size(2..=20), input.number(ANY) as u32);
            let steps =
                marks(walled(&input.packed(size, ".*@^abcdefghijABCDEFGHIJ"), b'*', Rule::Keys(10)), b'@', b'^');
            or(steps.filter(|&steps| steps < time), "-1")
        }),
        "hdu-1728" => counted(input, 1..=100, |input| {
            let [rows, cols] = input.size(1..=100);
            let (grid, most) = (input.packed([rows, cols], ".*"), input.number(1..=10) as u32);
            let [start, goal] = two_cells(input, [cols, rows], 1).map(|cell| cell % rows * cols + cell / rows);
            let turns = between(walled(&grid, b'*', FEWEST_TURNS), start, goal);
            if turns.is_some_and(|turns| turns <= most) { "yes" } else { "no" }.into()
        }),
        "luogu-p1443" => {
            let grid = Grid::empty(input.size(1..=400));
            table(Search { moves: KNIGHT, ..open(&grid, Rule::Plain) }, &[input.cell(grid.size(), 1)], [" ", "\n"])
        }
        "luogu-p1746" => {
            let size = [input.number(1..=1000); 2];
            let (grid, [start, goal]) = (input.packed(size, "01"), two_cells(input, size, 1));
            sure(between(walled(&grid, b'1', Rule::Plain), start, goal))
        }
        "luogu-p1825" => {
            let size = input.size(2..=300);
            let grid = input.packed(size, &format!("#.@={}", LETTERS.to_uppercase()));
            assert_outer_wall(&grid, b"#=");
            assert!(
                grid.is_border(grid.one(b'=')[0]) && (b'A'..=b'Z').all(|end| [0, 2].contains(&grid.all(end).len()))
            );
            sure(marks(walled(&grid, b'#', Rule::ForcedPortals), b'@', b'='))
        }
        "openjudge-2753" => {
            let size = input.size(1..=40);
            sure(plus(corners(walled(&input.packed(size, ".#"), b'#', Rule::Plain)), 1))
        }
        "openjudge-7218" => {
            let mut last = None;
            counted(input, 1..=10, |input| {
                let size = input.size(2..=200);
                let steps = marks(walled(&input.packed(size, ".#SE"), b'#', Rule::Plain), b'S', b'E');
                let is_stale = has_bug("best-not-reset") && steps.is_some() && last.is_some();
                last = if is_stale { last.min(steps) } else { steps };
                or(last, "oop!")
            })
        }
        _ => panic!("no solution for {id}"),
    }
}

fn of_others(id: &str, input: &mut Input) -> String {
    match id {
        "acwing-173" => {
            let size = input.size(1..=1000);
            let grid = input.packed(size, "01");
            table(open(&grid, Rule::Plain), &grid.some(b'1'), [" ", "\n"])
        }
        "acwing-188" => {
            let size = input.columns_first(1..=150);
            sure(marks(Search { moves: KNIGHT, ..walled(&input.packed(size, ".*KH"), b'*', Rule::Plain) }, b'K', b'H'))
        }
        "acwing-844" => {
            let size = input.size(1..=100);
            sure(corners(walled(&input.spaced(size, 0..=1), 1, Rule::Plain)))
        }
        "aoc-2021-15" => {
            let grid = input.packed_to_the_end("123456789");
            sure(corners(open(&grid, Rule::Costs(|cell| cell as u32 - u32::from(b'0')))))
        }
        "aoc-2024-16" => {
            let grid = input.packed_to_the_end("#.SE");
            assert_outer_wall(&grid, b"#");
            sure(marks(walled(&grid, b'#', Rule::Turns { turn: 1000, step: 1, facing: 2 }), b'S', b'E'))
        }
        "atcoder-abc007c" | "atcoder-typical90-043" => {
            let is_plain = id == "atcoder-abc007c";
            let size = input.size(if is_plain { 1..=50 } else { 2..=1000 });
            let ([start, goal], grid) = (two_cells(input, size, 1), input.packed(size, ".#"));
            assert_ne!(start, goal);
            assert_outer_wall(&grid, if is_plain { b"#" } else { b"#." });
            sure(between(walled(&grid, b'#', if is_plain { Rule::Plain } else { FEWEST_TURNS }), start, goal))
        }
        "atcoder-abc184e" => {
            let size = input.size(1..=2000);
            let grid = input.packed(size, &format!("SG.#{LETTERS}"));
            or(marks(walled(&grid, b'#', Rule::OptionalPortals), b'S', b'G'), "-1")
        }
        "cses-1193" => {
            let size = input.size(1..=1000);
            let grid = input.packed(size, ".#AB");
            let search = walled(&grid, b'#', Rule::Plain);
            yes_and_moves(search, &search.from(&grid.one(b'A')).cost, Some(grid.one(b'B')[0]))
        }
        "cses-1194" => {
            let size = input.size(1..=1000);
            let grid = input.packed(size, ".#AM");
            let search = walled(&grid, b'#', Rule::Fire(b'M'));
            let cost = search.from(&grid.one(b'A')).cost;
            // The furthest way out, as any safe one is right.
            let exit = grid.border().into_iter().filter(|&cell| cost[cell] != NEVER).max_by_key(|&cell| cost[cell]);
            yes_and_moves(search, &cost, exit)
        }
        "lanqiao-2019-maze" => {
            let grid = input.packed_to_the_end("01");
            assert!(grid.rows <= 30 && grid.cols <= 50);
            route_between_corners(walled(&grid, b'1', Rule::Plain))[1..].iter().map(|&(letter, _)| letter).collect()
        }
        "poj-3984" => {
            let grid = input.spaced([5, 5], 0..=1);
            let search = walled(&grid, 1, Rule::Plain);
            let (route, [from_start, to_goal]) =
                (route_between_corners(search), [0, 24].map(|end| search.from(&[end])));
            let is_on_a_path =
                |&cell: &usize| from_start.cost[cell].checked_add(to_goal.cost[cell]) == Some(to_goal.cost[0]);
            assert_eq!((0..25).filter(is_on_a_path).count(), route.len(), "one shortest path is promised");
            route.iter().map(|(_, cell)| format!("({}, {})", cell / 5, cell % 5)).collect::<Vec<_>>().join("\n")
        }
        "uva-11624" => counted(input, ANY, escape),
        _ => panic!("no solution for {id}"),
    }
}
