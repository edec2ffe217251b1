//! Inputs that copy a sample's form and its mix of symbols, whatever they mean.
//!
//! So that they shrink as mazes do, each is held as one: a cell's cost is the number of its symbol, the ends give the
//! coordinates, and the budget gives any other number.

use super::blind_contents::{
    Number, Symbol, code_of, numbers_of, only, possible_cells, size_of, symbol_at, symbols_of,
};
use super::blind_layout::{Framing, Layout, Shown, Slot, layout_of};
use super::options::InputOptions;
use super::source::{CaseKind, Inputs, Novelty, Test, Tests, first_largest};
use crate::generate::{Random, open_a_path, remove_loops};
use crate::judge::StressError;
use crate::maze::{Area, Cost, End, Grid, Maze, Pos, Rules, Size};
use crate::problem::{Budget, Case, write_grid};
use crate::progress::{Cancelled, Progress};
use crate::search::{SolveError, has_loop, solve_plain};

/// A reference is slow, so unless the sample is larger or the user says so, no side is longer.
const USUAL_MOST_SIDE: u32 = 8;
const EVERY_SYMBOL_PERCENT: usize = 80;
const DRAWS: usize = 200;

pub struct Blind {
    layout: Layout,
    /// The floor comes first.
    symbols: Vec<Symbol>,
    numbers: Vec<Number>,
    /// What the samples all have in each corner, where that is kept, and all around the edge.
    corners: [Option<Cost>; 4],
    border: Option<Cost>,
    sizes: [Size; 2],
    is_square: bool,
    keeps_to_samples: bool,
    /// The floor and the wall, if each case is to have one route as the samples do.
    one_route: Option<[Cost; 2]>,
}

/// The usual start and goal come first.
fn corners_of(size: Size) -> [Pos; 4] {
    let last = size.last();
    [Pos::ORIGIN, last, Pos::new(0, last.col), Pos::new(last.row, 0)]
}

/// From corner to corner.
fn walled_by(wall: Cost, coded: &Maze) -> Maze {
    Maze::corner_to_corner(Grid::from_fn(coded.size(), |pos| coded.costs.get(pos) == wall))
}

impl Blind {
    /// `inputs` are the samples.
    pub fn new(inputs: &[&str], options: InputOptions) -> Result<Self, StressError> {
        let layout = layout_of(inputs).ok_or(StressError::SampleLayoutUnknown)?;
        let numbers = numbers_of(&layout);
        let symbols = symbols_of(&layout, &numbers);
        let code = |text: &str| code_of(&symbols, text);
        let cases = || layout.cases.iter();
        let is_mark = |code: Cost| symbols[usize::from(code.0) - 1].is_mark();
        // Where marks or numbers give both ends, the corners are cells like any other. One mark may be only an item.
        let has_other_ends = numbers.iter().any(|number| matches!(number, Number::Coordinate))
            || symbols.iter().filter(|symbol| symbol.each[1] == 1).count() > 1;
        let corners = std::array::from_fn(|index| {
            let shown = code(only(cases().map(|case| symbol_at(case, corners_of(size_of(case))[index])))?)?;
            let may_be_end = index < End::BOTH.len() && !has_other_ends;
            (!is_mark(shown) && (may_be_end || options.keeps_to_samples)).then_some(shown)
        });
        let has_inside = |case: &Shown| size_of(case).rows().min(size_of(case).cols()) > 2;
        let on_border = cases().flat_map(|case| size_of(case).area().border().map(|pos| code(symbol_at(case, pos))));
        let border = only(on_border.flatten().filter(|&code| !is_mark(code)))
            .filter(|&code| code != Cost::FLOOR || options.keeps_to_samples && cases().all(has_inside));
        let has_size = layout.form.is_json() || layout.slots.contains(&Slot::Rows);
        let is_square = cases().all(|case| size_of(case).rows() == size_of(case).cols())
            && !options.oblong
            && !layout.slots.contains(&Slot::Layers)
            || layout.has_one_side();
        let longest =
            cases().map(|case| size_of(case).rows().max(size_of(case).cols())).max().unwrap_or(0).max(USUAL_MOST_SIDE);
        let sizes = [
            options.min_size.unwrap_or(Size::clamped(2, 2)),
            options.max_size.unwrap_or(Size::clamped(longest, longest)),
        ];
        let side = sizes[1].rows().min(sizes[1].cols());
        let sizes = if is_square { [sizes[0], Size::clamped(side, side)] } else { sizes };
        let sizes = if has_size { sizes } else { [size_of(&layout.cases[0]); 2] };
        if symbols.len() > u8::MAX.into() {
            return Err(StressError::SampleLayoutUnknown);
        } else if sizes[0].rows() > sizes[1].rows() || sizes[0].cols() > sizes[1].cols() {
            return Err(StressError::NoSizeFits);
        }
        let keeps_to_samples = options.keeps_to_samples;
        let mut inputs =
            Self { layout, symbols, numbers, corners, border, sizes, is_square, keeps_to_samples, one_route: None };
        inputs.one_route = inputs.shown_route().filter(|_| keeps_to_samples);
        Ok(inputs)
    }

    /// The largest grid of one of its samples.
    pub fn maze_in(&self, input: &str) -> Maze {
        let cases = layout_of(&[input]).into_iter().flat_map(|layout| layout.cases);
        let Some(case) = cases.max_by_key(|case| size_of(case).cells()) else { return Maze::open(Size::clamped(1, 1)) };
        self.coded(&case)
    }

    fn coded(&self, case: &Shown) -> Maze {
        let mut maze = Maze::open(size_of(case));
        for pos in maze.size().area().cells() {
            maze.costs.set(pos, code_of(&self.symbols, symbol_at(case, pos)).unwrap_or_default());
        }
        maze
    }

    /// The floor and the wall, if the samples have two symbols and are mazes with one route from corner to corner.
    fn shown_route(&self) -> Option<[Cost; 2]> {
        let floor = self.corners[0].filter(|&floor| self.symbols.len() == 2 && self.corners[1] == Some(floor))?;
        let wall = Cost(3 - floor.0);
        let has_one_route = |case: &Shown| {
            let maze = walled_by(wall, &self.coded(case));
            !has_loop(&maze)
                && solve_plain(&maze, Rules::default(), &Progress::default())
                    .is_ok_and(|outcome| outcome.path().is_some())
        };
        self.layout.cases.iter().all(has_one_route).then_some([floor, wall])
    }

    fn keep_one_route(&self, maze: &mut Maze, progress: &Progress) -> Result<(), Cancelled> {
        let Some([floor, wall]) = self.one_route else { return Ok(()) };
        let mut plain = walled_by(wall, maze);
        for end in [plain.start, plain.goal] {
            plain.walls.set(end, false);
        }
        open_a_path(&mut plain, Rules::default(), progress)?;
        remove_loops(&mut plain, progress)?;
        for pos in maze.size().area().cells() {
            maze.costs.set(pos, if plain.walls.get(pos) { wall } else { floor });
        }
        Ok(())
    }

    /// What a test has that the samples do not. These inputs must be ones that keep to the samples.
    pub fn novelty(&self, test: &Test, progress: &Progress) -> Result<Option<Novelty>, SolveError> {
        let has_loops = |[_, wall]: [Cost; 2]| test.cases.iter().any(|case| has_loop(&walled_by(wall, &case.maze)));
        let as_written = test.cases.iter().map(|case| self.write(case)).collect::<Option<String>>();
        Ok(if test.cases.len() > 1 && !self.has_several_cases() {
            Some(Novelty::SeveralCases)
        } else if self.one_route.is_some_and(has_loops) {
            Some(Novelty::Loop)
        } else if as_written.is_some_and(|text| !test.text.contains(&text)) {
            Some(Novelty::LargerNumber)
        } else {
            self.legal(test.cases.clone(), progress)?.is_none_or(|kept| kept.text != test.text).then_some(Novelty::Edge)
        })
    }

    /// A 1 before a sample's only case may be no count at all.
    fn has_several_cases(&self) -> bool {
        self.layout.framing != Framing::One && (!self.keeps_to_samples || self.layout.shows_several_cases)
    }

    /// In the order of their numbers.
    pub fn symbols(&self) -> Vec<String> {
        self.symbols.iter().map(|symbol| symbol.text.clone()).collect()
    }

    /// Whether the input's size is one number.
    pub fn has_one_side(&self) -> bool {
        self.layout.has_one_side()
    }

    /// Coordinates are kept where they are on the grid, and off an outer wall, however they are meant.
    fn coordinate_range(&self, size: Size) -> Option<(i64, i64)> {
        let (side, margin) = (i64::from(size.rows().min(size.cols())), i64::from(self.border.is_some()));
        let least = i64::from(!self.layout.form.is_json()) + margin;
        (least < side - margin).then_some((least, side - 1 - margin))
    }

    /// The case's numbers, and of those the coordinates.
    fn numbers(&self, case: &Case) -> Option<(Vec<i64>, Vec<i64>)> {
        let (maze, other) = (&case.maze, case.given.budget.map_or(0, Budget::number));
        let mut ends = [maze.start.row, maze.start.col, maze.goal.row, maze.goal.col].into_iter().cycle();
        let (mut all, mut coordinates) = (Vec::new(), Vec::new());
        for &number in &self.numbers {
            all.push(match number {
                Number::Between(least, most) => {
                    let number = least.saturating_add_unsigned(other % most.abs_diff(least).saturating_add(2));
                    if self.keeps_to_samples { number.min(most) } else { number }
                }
                Number::Coordinate => {
                    let (least, most) = self.coordinate_range(maze.size())?;
                    coordinates.push(i64::from(ends.next()?).clamp(least, most));
                    coordinates[coordinates.len() - 1]
                }
            });
        }
        // Most problems keep their ends apart.
        coordinates.windows(4).all(|four| four[..2] != four[2..]).then_some((all, coordinates))
    }

    fn mend(&self, case: &mut Case) -> Option<()> {
        let (size, coordinates) = (case.maze.size(), self.numbers(case)?.1);
        let costs = &mut case.maze.costs;
        let mut fixed: Vec<(Pos, Cost)> = size.area().border().filter_map(|pos| Some((pos, self.border?))).collect();
        fixed.extend(corners_of(size).into_iter().zip(self.corners).filter_map(|(pos, code)| Some((pos, code?))));
        let interior = self.interior(size)?;
        fixed.extend(
            possible_cells(&coordinates, size).filter(|&pos| interior.contains(pos)).map(|pos| (pos, Cost::FLOOR)),
        );
        for &(pos, code) in &fixed {
            costs.set(pos, code);
        }
        let is_free = |pos: &Pos| fixed.iter().all(|(each, _)| each != pos);
        for (symbol, code) in self.symbols.iter().zip((1..=u8::MAX).map(Cost)).skip(1) {
            let has: Vec<Pos> = size.area().cells().filter(|&pos| costs.get(pos) == code).collect();
            for &pos in has.iter().skip(symbol.each[1]) {
                costs.set(pos, Cost::FLOOR);
            }
            for _ in has.len()..symbol.each[0] {
                let free = interior.cells().filter(is_free).find(|&pos| costs.get(pos) == Cost::FLOOR)?;
                costs.set(free, code);
            }
        }
        Some(())
    }

    /// One of the ways to cut its rows into layers of two or more.
    fn layers(&self, case: &Case) -> u32 {
        let (rows, other) = (case.maze.size().rows(), case.given.budget.map_or(0, Budget::number));
        let has_layers = self.layout.slots.contains(&Slot::Layers);
        let counts: Vec<u32> = (1..=rows / 2).filter(|&count| has_layers && rows.is_multiple_of(count)).collect();
        counts.get(other as usize % counts.len().max(1)).copied().unwrap_or(1)
    }

    fn write(&self, case: &Case) -> Option<String> {
        let (size, mut numbers) = (case.maze.size(), self.numbers(case)?.0.into_iter());
        let symbol =
            |pos| Some(self.symbols.get(usize::from(case.maze.costs.get(pos).0).checked_sub(1)?)?.text.as_str());
        let layers = self.layers(case);
        let parted = |grid: String| {
            let lines: Vec<&str> = grid.lines().collect();
            lines.chunks(lines.len() / layers as usize).map(|layer| layer.join("\n")).collect::<Vec<_>>().join("\n\n")
                + "\n"
        };
        let piece = |slot: &Slot| match slot {
            Slot::Layers => Some(layers.to_string()),
            Slot::Grid if self.layout.parts_layers => write_grid(self.layout.form, size, "\n", symbol).ok().map(parted),
            Slot::Text(text) => Some(text.clone()),
            Slot::Rows => Some((size.rows() / layers).to_string()),
            Slot::Cols => Some(size.cols().to_string()),
            Slot::Grid => write_grid(self.layout.form, size, "\n", symbol).ok(),
            Slot::Number { .. } => Some(numbers.next()?.to_string()),
        };
        Some(self.layout.slots.iter().map(piece).collect::<Option<String>>()? + "\n")
    }

    fn draw(&self, [least, most]: [Size; 2], random: &mut Random) -> Case {
        let mut side = |side_of: fn(Size) -> u32| {
            let least = side_of(least);
            random.between(least, side_of(most).min(side_of(self.sizes[1])).max(least))
        };
        let rows = side(Size::rows);
        let size = Size::clamped(rows, if self.is_square { rows } else { side(Size::cols) });
        let weights: Vec<usize> = self
            .symbols
            .iter()
            .map(|symbol| if symbol.is_mark() { 0 } else { symbol.count * (1 + random.below(4)) })
            .collect();
        let mut maze = Maze::open(size);
        for pos in size.area().cells() {
            maze.costs.set(pos, Cost(random.weighted(&weights) as u8 + 1));
        }
        let has_every_symbol = random.percent(EVERY_SYMBOL_PERCENT);
        let inside = self.interior(size).unwrap_or(size.area());
        let mut any_cell = || {
            Pos::new(
                random.between(inside.first.row, inside.last.row),
                random.between(inside.first.col, inside.last.col),
            )
        };
        for (symbol, code) in self.symbols.iter().zip((1..=u8::MAX).map(Cost)) {
            // A symbol that is rare in the sample would be missing from most small grids.
            let least = if symbol.is_mark() { symbol.each[0] } else { usize::from(has_every_symbol) };
            (0..least).for_each(|_| maze.costs.set(any_cell(), code));
        }
        [maze.start, maze.goal] = [any_cell(), any_cell()];
        let mut case = Case::new(maze, 0);
        case.given.budget = Some(Budget::AtMost(random.below(1 << 16) as u64));
        case
    }
}

impl Inputs for Blind {
    fn tests(&self, seed: u64, runs: usize, _: &Progress) -> Result<Tests<'_>, SolveError> {
        let mut random = Random::new(seed);
        // A test that repeats another is asked for again, and counts here, so that small sizes cannot run dry.
        let mut asked = 0;
        Ok(Box::new(move |index, progress| {
            asked += 1;
            for draw in 0..DRAWS {
                // They grow, so that a slow reference gets through most of them.
                let grown = |side: u32| {
                    (side as usize * (runs + 2 * asked + draw) / (3 * runs)).max(3) as u32 + draw as u32 / 10
                };
                let most = Size::clamped(grown(self.sizes[1].rows()), grown(self.sizes[1].cols()));
                let sizes = if index >= first_largest(runs) { [self.sizes[1]; 2] } else { [self.sizes[0], most] };
                let count = if self.has_several_cases() && random.percent(25) { 2 + random.below(2) } else { 1 };
                let cases = (0..count).map(|_| self.draw(sizes, &mut random)).collect();
                if let Some(test) = self.legal(cases, progress)? {
                    return Ok(Some((if count > 1 { CaseKind::SeveralCases } else { CaseKind::Random }, test)));
                }
            }
            Ok(None)
        }))
    }

    fn random_case(&self, most: Size, random: &mut Random, _: &Progress) -> Result<Option<Case>, SolveError> {
        Ok(Some(self.draw([self.sizes[0], most], random)))
    }

    fn legal(&self, mut cases: Vec<Case>, progress: &Progress) -> Result<Option<Test>, SolveError> {
        progress.check()?;
        for case in &mut cases {
            self.keep_one_route(&mut case.maze, progress)?;
        }
        let written = |case: &mut Case| {
            self.mend(case).filter(|()| self.allows_size(case.maze.size())).and_then(|()| self.write(case))
        };
        let Some(body) = cases.iter_mut().map(written).collect::<Option<String>>() else { return Ok(None) };
        let text = match &self.layout.framing {
            Framing::Counted => format!("{}\n{body}", cases.len()),
            Framing::Closed(line) => format!("{body}{line}\n"),
            Framing::One | Framing::UntilEnd => body,
        };
        Ok(Some(Test { cases, text }))
    }

    fn sizes(&self) -> [Size; 2] {
        self.sizes
    }

    fn allows_size(&self, size: Size) -> bool {
        let [least, most] = self.sizes;
        let is_within = |side_of: fn(Size) -> u32| (side_of(least)..=side_of(most)).contains(&side_of(size));
        is_within(Size::rows) && is_within(Size::cols) && (!self.is_square || size.rows() == size.cols())
    }

    fn end_moves(&self, _: End) -> bool {
        self.numbers.iter().any(|number| matches!(number, Number::Coordinate))
    }

    fn interior(&self, size: Size) -> Option<Area> {
        if self.border.is_none() {
            return Some(size.area());
        }
        (size.rows() > 2 && size.cols() > 2).then(|| Area::between(Pos::new(1, 1), size.last().moved(-1, -1)))
    }
}
