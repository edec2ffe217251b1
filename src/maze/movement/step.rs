//! One move, under all of a maze's rules.

use super::fire::FireTimes;
use super::portals::Portals;
use super::state::{Blocked, Hop, Move, State};
use super::{breaking, keys, turns};
use crate::maze::rooms::is_parted;
use crate::maze::{Dir, DirSet, End, Inventory, Item, Letter, Maze, PortalUse, Pos};

pub struct Movement {
    pub maze: Maze,
    pub inventory: Inventory,
    pub fire: Option<FireTimes>,
    /// The allowed directions, in the order in which they are tried.
    dirs: Vec<Dir>,
    allowed: DirSet,
    portals: Portals,
}

impl Movement {
    pub fn new(maze: &Maze) -> Self {
        let rules = maze.special;
        let allowed = maze.special.moves.unwrap_or_else(|| rules.dirs().collect());
        let in_order = rules.order.dirs().into_iter().chain(Dir::ALL.into_iter().filter(|dir| !dir.is_straight()));
        let inventory = Inventory::of(&maze.items);
        Self {
            maze: maze.clone(),
            inventory,
            fire: inventory.has_fire.then(|| FireTimes::of(maze)),
            dirs: in_order.filter(|&dir| allowed.has(dir)).collect(),
            allowed,
            portals: if inventory.portals.is_empty() { Portals::default() } else { Portals::of(maze) },
        }
    }

    pub fn dirs(&self) -> &[Dir] {
        &self.dirs
    }

    /// The states in which a route may begin, in reading order.
    pub fn starts(&self) -> Vec<State> {
        self.maze.ends(End::Start).into_iter().filter_map(|pos| self.begin(pos).ok()).collect()
    }

    pub fn begin(&self, pos: Pos) -> Result<State, Blocked> {
        let special = &self.maze.special;
        let mut state = State { pos, facing: special.facing.filter(|_| special.counts_turns()), ..State::default() };
        if self.maze.walls.get(pos) {
            return Err(Blocked::Wall);
        }
        keys::pass(self.maze.items.get(pos), &mut state)?;
        self.outrun_fire(state).map(|()| state)
    }

    #[inline]
    pub fn is_finished(&self, state: State) -> bool {
        self.maze.is_finish(state.pos) && self.has_keys_to_finish(state)
    }

    #[inline]
    pub fn has_keys_to_finish(&self, state: State) -> bool {
        !self.maze.special.needs_all_keys() || state.keys == self.inventory.keys
    }

    /// The moves to try from a cell, in order: its directions, then its jumps.
    pub fn moves(&self, from: Pos) -> impl DoubleEndedIterator<Item = Move> {
        let others = self.jump_letter(from).map_or(&[][..], |letter| self.portals_of(letter));
        let jumps = others.iter().filter(move |&&to| to != from).map(|&to| Move::Jump(to));
        self.dirs.iter().map(|&dir| Move::Go(dir)).chain(jumps)
    }

    /// The legal moves among [`Self::moves`], each with its result.
    pub fn hops(&self, from: State) -> impl DoubleEndedIterator<Item = (Move, Hop)> {
        self.moves(from.pos).filter_map(move |made| Some((made, self.step(from, made).ok()?)))
    }

    /// The letter of the portals that a cell may jump to.
    #[inline]
    pub fn jump_letter(&self, from: Pos) -> Option<Letter> {
        if self.maze.special.portals == PortalUse::Forced {
            return None;
        }
        if let Some(Item::Portal(letter)) = self.maze.items.get(from) { Some(letter) } else { None }
    }

    pub fn portals_of(&self, letter: Letter) -> &[Pos] {
        self.portals.of_letter(letter)
    }

    #[inline]
    pub fn step(&self, from: State, made: Move) -> Result<Hop, Blocked> {
        let mut hop = Hop { to: State { steps: from.steps + 1, ..from }, cost: 0, via: None };
        match made {
            Move::Go(dir) if self.allowed.has(dir) => {
                self.advance(&mut hop, dir)?;
                if self.maze.special.slide {
                    self.slide_on(&mut hop, dir)?;
                }
                hop.cost += turns::face(&self.maze.special, &mut hop.to, dir)?;
            }
            Move::Jump(to) if self.are_linked(from.pos, to) => self.enter(&mut hop, to)?,
            _ => return Err(Blocked::NoSuchMove),
        }
        Ok(hop)
    }

    fn are_linked(&self, from: Pos, to: Pos) -> bool {
        let letter = self.jump_letter(from);
        from != to && self.maze.size().contains(to) && letter.is_some() && letter == self.jump_letter(to)
    }

    #[inline]
    fn advance(&self, hop: &mut Hop, dir: Dir) -> Result<(), Blocked> {
        let (walls, from) = (&self.maze.walls, hop.to.pos);
        match self.maze.special.try_step(walls, from, dir) {
            Err(Blocked::Wall) if !self.maze.special.cuts_corner(walls, from, dir) => self.enter(hop, from.step(dir)),
            Ok(_)
                if self
                    .maze
                    .blocks
                    .as_ref()
                    .is_some_and(|blocks| is_parted(&blocks.walls, from, dir, self.maze.special)) =>
            {
                Err(Blocked::ThinWall)
            }
            to => self.enter(hop, to?),
        }
    }

    /// Slides on until a wall, the edge or a locked door is ahead. A slide never breaks a wall, and a move that has
    /// broken one or gone through a portal slides no further.
    fn slide_on(&self, hop: &mut Hop, dir: Dir) -> Result<(), Blocked> {
        while hop.via.is_none()
            && !self.maze.walls.get(hop.to.pos)
            && let Some(next) = self.maze.special.step(&self.maze.walls, hop.to.pos, dir)
        {
            let mut further = *hop;
            match self.enter(&mut further, next) {
                Err(Blocked::Locked(_)) => break,
                entered => entered?,
            }
            *hop = further;
        }
        Ok(())
    }

    /// The state after entering `pos`, without checking that a move leads there.
    pub fn arrive(&self, state: State, pos: Pos) -> Result<State, Blocked> {
        let mut hop = Hop { to: state, cost: 0, via: None };
        self.enter(&mut hop, pos).map(|()| hop.to)
    }

    #[inline]
    fn enter(&self, hop: &mut Hop, pos: Pos) -> Result<(), Blocked> {
        hop.to.pos = pos;
        if self.maze.walls.get(pos) {
            hop.cost += breaking::break_wall(&self.maze.special, &mut hop.to)?;
            return Ok(());
        }
        let item = self.maze.items.get(pos);
        keys::pass(item, &mut hop.to)?;
        self.outrun_fire(hop.to)?;
        hop.cost += self.maze.special.charge(self.maze.costs.get(pos));
        if let Some(Item::Portal(letter)) = item
            && self.maze.special.portals == PortalUse::Forced
            && let Some(twin) = self.portals.twin(letter, pos)
        {
            (hop.via, hop.to.pos) = (Some(pos), twin);
            self.outrun_fire(hop.to)?;
        }
        Ok(())
    }

    #[inline]
    fn outrun_fire(&self, state: State) -> Result<(), Blocked> {
        self.fire.as_ref().map_or(Ok(()), |fire| fire.outrun(state.pos, state.steps))
    }

    /// Whether every move can be taken back by its opposite, as a search from the goal needs.
    pub fn is_reversible(&self) -> bool {
        let special = self.maze.special;
        let has_opposites = self.dirs.iter().all(|dir| self.allowed.has(dir.opposite()));
        let has_memory = special.breaks_walls() || special.counts_turns() || special.needs_all_keys();
        has_opposites && !special.slide && !has_memory && self.inventory.has_only_ends()
    }
}
