//! The rules that belong to a maze, and are saved with it. Their names here are those of Format 2.

use serde::{Deserialize, Serialize};

use super::{Cost, Dir, DirSet, Rules};

/// Where a route may end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    #[default]
    Goal,
    /// Any floor cell on the edge but a start.
    Border,
    /// A start on the edge will do too.
    AnyBorder,
    /// Wherever the last key is taken.
    LastKey,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PortalUse {
    /// A move onto a portal ends on the next of its letter.
    #[default]
    Forced,
    /// From a portal, one move may go to any other of its letter.
    Optional,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule of its own")]
pub struct SpecialRules {
    /// With none, the user's own choice of 4 or 8 neighbours holds, and of cutting corners.
    pub moves: Option<DirSet>,
    pub corner_cutting: bool,
    /// A move goes on until something stops it.
    pub slide: bool,
    /// How many steps may go into a wall.
    pub break_walls: Option<u32>,
    /// What such a step costs. With no limit on them, a price allows any number.
    pub wall_cost: Option<u16>,
    /// A step onto plain floor costs nothing, so that only walls, turns and painted costs count.
    pub free_steps: bool,
    /// For each quarter turn.
    pub turn_cost: u16,
    /// How often the direction may change.
    pub max_turns: Option<u32>,
    /// With none, the first move is no turn.
    pub facing: Option<Dir>,
    pub portals: PortalUse,
    pub aim: Aim,
    /// A route may end only with every key.
    pub collect_keys: bool,
}

impl Default for SpecialRules {
    fn default() -> Self {
        Self {
            moves: None,
            corner_cutting: true,
            slide: false,
            break_walls: None,
            wall_cost: None,
            free_steps: false,
            turn_cost: 0,
            max_turns: None,
            facing: None,
            portals: PortalUse::default(),
            aim: Aim::default(),
            collect_keys: false,
        }
    }
}

/// Rules that are laid over a maze's own. Each that is given wins, even if it is the usual one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct GivenRules {
    pub moves: Option<DirSet>,
    pub corner_cutting: Option<bool>,
    pub slide: Option<bool>,
    pub break_walls: Option<u32>,
    pub wall_cost: Option<u16>,
    pub free_steps: Option<bool>,
    pub turn_cost: Option<u16>,
    pub max_turns: Option<u32>,
    pub facing: Option<Dir>,
    pub portals: Option<PortalUse>,
    pub aim: Option<Aim>,
    pub collect_keys: Option<bool>,
}

impl GivenRules {
    pub fn over(self, own: SpecialRules) -> SpecialRules {
        SpecialRules {
            moves: self.moves.or(own.moves),
            corner_cutting: self.corner_cutting.unwrap_or(own.corner_cutting),
            slide: self.slide.unwrap_or(own.slide),
            break_walls: self.break_walls.or(own.break_walls),
            wall_cost: self.wall_cost.or(own.wall_cost),
            free_steps: self.free_steps.unwrap_or(own.free_steps),
            turn_cost: self.turn_cost.unwrap_or(own.turn_cost),
            max_turns: self.max_turns.or(own.max_turns),
            facing: self.facing.or(own.facing),
            portals: self.portals.unwrap_or(own.portals),
            aim: self.aim.unwrap_or(own.aim),
            collect_keys: self.collect_keys.unwrap_or(own.collect_keys),
        }
    }
}

/// Those that are not the usual ones.
impl From<SpecialRules> for GivenRules {
    fn from(rules: SpecialRules) -> Self {
        fn unusual<T: PartialEq + Copy>(own: T, usual: T) -> Option<T> {
            (own != usual).then_some(own)
        }
        let (usual, SpecialRules { moves, break_walls, wall_cost, max_turns, facing, .. }) =
            (SpecialRules::default(), rules);
        Self {
            moves,
            corner_cutting: unusual(rules.corner_cutting, usual.corner_cutting),
            slide: unusual(rules.slide, usual.slide),
            break_walls,
            wall_cost,
            free_steps: unusual(rules.free_steps, usual.free_steps),
            turn_cost: unusual(rules.turn_cost, usual.turn_cost),
            max_turns,
            facing,
            portals: unusual(rules.portals, usual.portals),
            aim: unusual(rules.aim, usual.aim),
            collect_keys: unusual(rules.collect_keys, usual.collect_keys),
        }
    }
}

impl SpecialRules {
    pub fn breaks_walls(self) -> bool {
        self.break_walls.map_or(self.wall_cost.is_some(), |most| most > 0)
    }

    pub fn counts_turns(self) -> bool {
        self.turn_cost > 0 || self.max_turns.is_some()
    }

    pub fn needs_all_keys(self) -> bool {
        self.collect_keys || self.aim == Aim::LastKey
    }

    /// With the user's choice of 8 neighbours made the maze's own.
    pub fn with_moves_of(self, rules: Rules) -> Self {
        if self.moves.is_none() && rules.diagonals {
            Self { moves: Some(DirSet::EIGHT), corner_cutting: rules.corner_cutting, ..self }
        } else {
            self
        }
    }

    /// For a maze that was flipped or rotated. `turn` gives each change in row and column its new one.
    pub fn turned(self, turn: impl Fn((i32, i32)) -> (i32, i32)) -> Self {
        let turned = |dir: Dir| Dir::ALL.into_iter().find(|other| other.delta() == turn(dir.delta())).unwrap_or(dir);
        Self {
            moves: self.moves.map(|moves| moves.dirs().map(turned).collect()),
            facing: self.facing.map(turned),
            ..self
        }
    }

    /// The user's rules, with the moves of this maze laid over them as far as they can say those.
    pub fn over(self, rules: Rules) -> Rules {
        match self.moves {
            Some(moves) => Rules { diagonals: moves == DirSet::EIGHT, corner_cutting: self.corner_cutting, ..rules },
            None => rules,
        }
    }

    /// Whether a move is one step to any of the 4 or 8 neighbours, however it was come to.
    pub fn has_plain_moves(self) -> bool {
        let has_neighbours = matches!(self.moves, None | Some(DirSet::FOUR | DirSet::EIGHT));
        has_neighbours && !self.slide && !self.breaks_walls() && !self.counts_turns() && !self.free_steps
    }

    /// What entering a cell of floor with this cost is charged.
    #[inline]
    pub fn charge(self, cost: Cost) -> u64 {
        if self.free_steps && cost == Cost::FLOOR { 0 } else { cost.0.into() }
    }
}
