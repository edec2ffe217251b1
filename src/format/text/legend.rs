//! Step three of reading: what each symbol means. The choice never depends on whether the maze then has a path.

use super::conventions::{self, MARK_PAIRS};
use super::letters;
use super::symbol_counter::{SymbolCounter, Tally};
use crate::format::common::{SourceText, Split, number, plain};
use crate::format::{ANY_NUMBER, Note, ReadError, ReadFault, ReadOptions, Role, SymbolUse};
use crate::maze::End;

/// A message lists no more symbols than this.
const MAX_LISTED: usize = 8;

pub struct Legend<'a> {
    source: SourceText<'a>,
    counter: &'a SymbolCounter<'a>,
    options: &'a ReadOptions,
    roles: Vec<Option<Role>>,
    notes: Vec<Note>,
}

impl<'a> Legend<'a> {
    /// Returns the role of each symbol, in the counter's order.
    pub fn decide(
        source: SourceText<'a>,
        counter: &'a SymbolCounter<'a>,
        options: &'a ReadOptions,
    ) -> Result<(Vec<SymbolUse>, Vec<Note>), ReadError> {
        let given =
            |tally: &Tally| options.roles.iter().find(|(symbol, _)| plain(symbol) == tally.symbol).map(|given| given.1);
        let roles = counter.tallies.iter().map(given).collect();
        let mut legend = Self { source, counter, options, roles, notes: Vec::new() };
        match legend.assign() {
            Ok(()) => Ok((legend.uses(), legend.notes)),
            Err(error) => Err(ReadError { symbols: legend.uses(), ..error }),
        }
    }

    fn uses(&self) -> Vec<SymbolUse> {
        let likely = |symbol: &str| if conventions::is_wall(symbol) { Role::Wall } else { Role::Floor };
        let describe = |(tally, role): (&Tally, &Option<Role>)| SymbolUse {
            symbol: tally.symbol.clone(),
            count: tally.count,
            role: role.unwrap_or_else(|| likely(&tally.symbol)),
        };
        self.counter.tallies.iter().zip(&self.roles).map(describe).collect()
    }

    fn assign(&mut self) -> Result<(), ReadError> {
        self.check_given()?;
        self.assign_numbers()?;
        self.notes.extend(letters::assign(&self.counter.tallies, &mut self.roles, self.options)?);
        match self.counter.found.fixed_legend {
            Some(fixed) if !self.options.names_walls() => self.assign_fixed(fixed)?,
            Some(_) => {}
            None => self.assign_marks(),
        }
        if self.options.names_walls() {
            self.check_named_walls()?;
            self.note_unnamed_floors();
        } else {
            self.assign_terrain()?;
        }
        self.roles.iter_mut().for_each(|role| *role = role.or(Some(Role::Floor)));
        self.note_marks_taken_as_items();
        End::BOTH.into_iter().try_for_each(|end| self.check_marks(end))
    }

    /// Several starts are taken on trust only as `S`, or if the user named their symbol.
    fn check_marks(&mut self, end: End) -> Result<(), ReadError> {
        let marks: Vec<&Tally> = self.with(Some(Role::Mark(end))).map(|(_, tally)| tally).collect();
        let count: usize = marks.iter().map(|tally| tally.count).sum();
        if count <= 1 || self.options.places(end) {
            return Ok(());
        } else if end == End::Start && marks[0].symbol != "S" {
            return Err(self.error(marks[0], ReadFault::SeveralStarts { symbol: marks[0].symbol.clone(), count }));
        }
        self.notes.push(Note::SeveralMarks { end, count });
        Ok(())
    }

    /// A key `g` makes `G` its door, which leaves the maze with no mark for that end.
    fn note_marks_taken_as_items(&mut self) {
        for (end, mark) in End::BOTH.into_iter().zip(MARK_PAIRS[0]) {
            let is_item = |role: &Option<Role>| matches!(role, Some(Role::Door(_) | Role::Portal(_)));
            let is_taken =
                self.counter.tallies.iter().zip(&self.roles).any(|(tally, role)| tally.symbol == mark && is_item(role));
            if is_taken && !self.options.places(end) && self.with(Some(Role::Mark(end))).next().is_none() {
                self.notes.push(Note::MarkTakenAsItem { end, symbol: mark.into() });
            }
        }
    }

    fn assign_numbers(&mut self) -> Result<(), ReadError> {
        for (index, tally) in self.with(None).filter(|_| self.options.costs).collect::<Vec<_>>() {
            self.roles[index] = match tally.symbol.as_str() {
                ANY_NUMBER => Some(Role::Number),
                symbol if conventions::is_wall_among_costs(symbol) => Some(Role::Wall),
                symbol if number(symbol).is_some() => {
                    return Err(self.error(tally, ReadFault::NotACost { symbol: symbol.into() }));
                }
                _ => None,
            };
        }
        Ok(())
    }

    fn with(&self, role: Option<Role>) -> impl Iterator<Item = (usize, &'a Tally)> {
        self.counter.tallies.iter().enumerate().filter(move |&(index, _)| self.roles[index] == role)
    }

    fn error(&self, tally: &Tally, fault: ReadFault) -> ReadError {
        self.source.error(self.counter.found.cell(tally.first), fault)
    }

    fn check_given(&mut self) -> Result<(), ReadError> {
        for (symbol, role) in &self.options.roles {
            let in_other_case = self.with(None).find(|(_, tally)| tally.symbol.eq_ignore_ascii_case(symbol));
            match role {
                _ if self.with(Some(*role)).next().is_some() => {}
                Role::Fire | Role::Cost(_) if let Some((_, likely)) = in_other_case => {
                    return Err(no_such_symbol(symbol, likely));
                }
                Role::Mark(end) => return Err(ReadFault::NoSuchMark { end: *end, symbol: symbol.clone() }.into()),
                Role::Wall => self.notes.push(Note::NoSuchWall { symbol: symbol.clone() }),
                Role::Fire | Role::Cost(_) => self.notes.push(Note::NoSuchSymbol { symbol: symbol.clone() }),
                _ => {}
            }
        }
        Ok(())
    }

    /// A slip in the wall's name must not turn a maze into an open field.
    fn check_named_walls(&self) -> Result<(), ReadError> {
        let has_no_wall = self.with(Some(Role::Wall)).next().is_none();
        let conventional = self.with(None).find(|(_, tally)| conventions::is_wall(&tally.symbol));
        let named = self.options.roles.iter().find(|(_, role)| *role == Role::Wall);
        match conventional.zip(named).filter(|_| has_no_wall && self.with(None).count() > 1) {
            Some(((_, conventional), (symbol, _))) => Err(no_such_symbol(symbol, conventional)),
            None => Ok(()),
        }
    }

    /// With the wall named, a single other symbol can only be the floor. Where there are several, each is a guess.
    fn note_unnamed_floors(&mut self) {
        let floors = [None, Some(Role::Floor), Some(Role::Number)].into_iter().flat_map(|role| self.with(role)).count();
        let unnamed = self.with(None).map(|(_, tally)| tally.symbol.clone());
        let symbols: Vec<String> = unnamed.filter(|symbol| !conventions::is_floor(symbol)).collect();
        if floors > 1 && !symbols.is_empty() {
            self.notes.push(Note::UnnamedFloors { symbols });
        }
    }

    fn assign_fixed(&mut self, fixed: &[(&str, Role)]) -> Result<(), ReadError> {
        for (index, tally) in self.with(None).collect::<Vec<_>>() {
            let known = fixed.iter().find(|(symbol, _)| *symbol == tally.symbol);
            self.roles[index] = Some(known.ok_or_else(|| self.odd_cell(tally))?.1);
        }
        Ok(())
    }

    fn assign_marks(&mut self) {
        let unassigned = |mark: &str| self.with(None).find(|(_, tally)| tally.symbol.eq_ignore_ascii_case(mark));
        let single = |mark: &str| unassigned(mark).filter(|(_, tally)| tally.count == 1);
        let is_open = |end: End| self.with(Some(Role::Mark(end))).next().is_none();
        // A symbol that fills much of the grid is terrain, unless it is `S`, which is nobody's wall.
        let is_rare = |tally: &Tally| tally.count <= 4.max(self.counter.size.cells() / 10) || tally.symbol == "S";
        let mut marks = [None; 2];
        if End::BOTH.into_iter().all(is_open) {
            let rare = |mark: &str| unassigned(mark).filter(|(_, tally)| is_rare(tally));
            let pacman = || Some([single("P")?, single(".")?]).filter(|_| unassigned(" ").is_some());
            let pair = MARK_PAIRS.iter().find_map(|[start, goal]| Some([rare(start)?, rare(goal)?])).or_else(pacman);
            marks = pair.map_or(marks, |pair| pair.map(Some));
        }
        for end in End::BOTH.into_iter().filter(|&end| is_open(end)) {
            // Without its partner, any letter but S or G is as likely to be a typo, unless the user has placed an end.
            let pairs =
                if End::BOTH.iter().any(|&end| self.options.places(end)) { &MARK_PAIRS[..] } else { &MARK_PAIRS[..1] };
            let alone = |mark| match mark {
                "G" => unassigned(mark),
                "S" => unassigned(mark).filter(|(_, tally)| tally.count == 1 || tally.symbol == "S"),
                _ => single(mark),
            };
            marks[end as usize] =
                marks[end as usize].or_else(|| pairs.iter().find_map(|pair| alone(pair[end as usize])));
        }
        for (end, (index, _)) in End::BOTH.into_iter().zip(marks).filter_map(|(end, mark)| Some((end, mark?))) {
            self.roles[index] = Some(Role::Mark(end));
        }
    }

    fn assign_terrain(&mut self) -> Result<(), ReadError> {
        let left: Vec<(usize, &Tally)> = self.with(None).collect();
        let has_other_floor =
            |blank: &str| left.iter().any(|(_, tally)| tally.symbol != blank && conventions::is_floor(&tally.symbol));
        let has = |is_of_role: fn(&str) -> bool| left.iter().any(|(_, tally)| is_of_role(&tally.symbol));
        let conventional = |tally: &Tally| match tally.symbol.as_str() {
            conventions::SPARE_WALL if !has(conventions::is_wall) => Some(Role::Wall),
            conventions::SPARE_FLOOR if !has(conventions::is_floor) => Some(Role::Floor),
            "" if has_other_floor("") => None,
            " " if has_other_floor(" ") && self.counter.found.split == Split::Packed && !self.counter.found.padded => {
                None
            }
            symbol if conventions::is_wall(symbol) => Some(Role::Wall),
            symbol => conventions::is_floor(symbol).then_some(Role::Floor),
        };
        let roles: Vec<Option<Role>> = left.iter().map(|(_, tally)| conventional(tally)).collect();
        let count = |role| roles.iter().filter(|&&each| each == role).count();
        let walls = count(Some(Role::Wall));
        let floors = count(Some(Role::Floor));
        let unknown = count(None);
        // A symbol is odd if it is a hole, or a lone cell whose role is unknown or already taken.
        let is_odd = |&(rank, &(_, tally)): &(usize, &(usize, &Tally))| {
            let is_spare = roles[rank].is_none() || roles[..rank].contains(&roles[rank]);
            is_spare && tally.count == 1 || roles[rank].is_none() && tally.symbol.trim().is_empty()
        };
        let odd = left.iter().enumerate().filter(is_odd).map(|(_, &(_, tally))| tally).min_by_key(|tally| tally.first);
        if let Some(odd) = odd.filter(|_| (walls + floors > 0 || self.options.costs) && unknown <= 4) {
            return Err(self.odd_cell(odd));
        }
        let symbols = || left.iter().take(MAX_LISTED).map(|(_, tally)| tally.symbol.clone()).collect();
        let position = |role| roles.iter().position(|&each| each == role);
        let is_space = |rank: usize| left[rank].1.symbol.trim().is_empty();
        let wall = match (walls, floors, unknown) {
            (0 | 1, 0 | 1, 0) => position(Some(Role::Wall)),
            (1, _, 0) => {
                self.notes.push(Note::SeveralFloors { symbols: symbols() });
                position(Some(Role::Wall))
            }
            // `x` and `*` are each used both for walls and for floor.
            (1, 0, 1) if !(has(|symbol| symbol == conventions::SPARE_WALL) && has(|symbol| symbol == "*")) => {
                Some(self.assume(&left, position(Some(Role::Wall)) == Some(0)))
            }
            (0, 1, 1) => Some(self.assume(&left, position(None) == Some(0))),
            (0, 2, 0) if is_space(0) || is_space(1) => Some(self.assume(&left, is_space(1))),
            _ => return Err(self.error(left[left.len() - 1].1, ReadFault::UnclearWalls { symbols: symbols() })),
        };
        if let Some(rank) = wall {
            self.roles[left[rank].0] = Some(Role::Wall);
        }
        Ok(())
    }

    /// Notes which of two symbols is taken as the wall, and returns its rank.
    fn assume(&mut self, pair: &[(usize, &Tally)], first_is_wall: bool) -> usize {
        let rank = usize::from(!first_is_wall);
        let [wall, floor] = [rank, 1 - rank].map(|rank| pair[rank].1.symbol.clone());
        self.notes.push(Note::AssumedWall { wall, floor });
        rank
    }

    fn odd_cell(&self, tally: &Tally) -> ReadError {
        self.error(tally, ReadFault::OddCell { at: tally.first, symbol: tally.symbol.clone() })
    }
}

fn no_such_symbol(symbol: &str, likely: &Tally) -> ReadError {
    ReadFault::NoSuchSymbol { symbol: symbol.into(), likely: likely.symbol.as_str().into() }.into()
}
