//! One step of a search in plain words.

use super::{Algorithm, Log, MAX_DUPLICATES, Moment, SearchEnd, Stage};
use crate::maze::{Dir, Notation, Pos};
use crate::words::{counted, grouped, listed};

impl Log {
    pub fn explain(&self, now: Moment, notation: Notation) -> String {
        let Some(pos) = self.current(now) else { return self.opening(notation) };
        let taken = notation.label(pos);
        let before = Moment(now.0 - 1);
        let repeated = self.cells_visited(now) == self.cells_visited(before);
        let step = if repeated && self.algorithm != Algorithm::Bfs {
            format!("Took {taken} and dropped it, because it was visited while it waited.")
        } else {
            format!("Took {taken}{} and {}.", if repeated { " again" } else { "" }, self.neighbours(pos, now, notation))
        };
        if now < self.end() {
            return step;
        }
        let container = self.algorithm.container();
        match &self.ending {
            SearchEnd::Found(path) => {
                let steps = counted(path.steps(), "step");
                if self.algorithm == Algorithm::Bidirectional && path.steps() > 0 {
                    format!("Took {taken}, which touches the other search; the parents lead to both ends in {steps}.")
                } else {
                    format!("Took {taken}, the goal; its parents lead back to the start in {steps}.")
                }
            }
            SearchEnd::Exhausted => format!("{step} The {container} is empty, so there is no path."),
            SearchEnd::Runaway => Self::runaway(),
        }
    }

    pub fn runaway() -> String {
        format!(
            "Stopped at the cap of {} duplicates. A cell that is marked only when it is taken is added once for \
             every shortest route to it, and routes multiply with each layer.",
            grouped(MAX_DUPLICATES)
        )
    }

    fn opening(&self, notation: Notation) -> String {
        let (start, goal) = (notation.label(self.maze.start), notation.label(self.maze.goal));
        match (self.entries_added(Moment(0)), self.maze.end_on_wall()) {
            (0, Some(end)) => format!("The {} is on a wall, so there is nothing to search.", end.name()),
            (2, _) => format!("One queue holds the start {start}, and the other the goal {goal}."),
            _ => format!("The {} holds only the start {start}.", self.algorithm.container()),
        }
    }

    fn neighbours(&self, pos: Pos, now: Moment, notation: Notation) -> String {
        let added: Vec<Pos> = self.just_added(now).map(|entry| self.pos(entry)).collect();
        let mut refusals: Vec<(&str, Vec<String>)> = Vec::new();
        for dir in self.rules.dirs().filter(|&dir| !added.contains(&pos.step(dir))) {
            let reason = self.why_not(pos, dir, now);
            match refusals.iter_mut().find(|(known, _)| *known == reason) {
                Some((_, dirs)) => dirs.push(dir.name().into()),
                None => refusals.push((reason, vec![dir.name().into()])),
            }
        }
        let labels: Vec<String> = added.iter().map(|&pos| notation.label(pos)).collect();
        let added = format!("added {}", if labels.is_empty() { "nothing".into() } else { listed(&labels) });
        let clause = |(reason, dirs): &(&str, Vec<String>)| {
            format!("{} {} {reason}", listed(dirs), if dirs.len() == 1 { "is" } else { "are" })
        };
        let refusals: Vec<String> = refusals.iter().map(clause).collect();
        if refusals.is_empty() { added } else { format!("{added}; {}", refusals.join(", ")) }
    }

    fn why_not(&self, pos: Pos, dir: Dir, now: Moment) -> &'static str {
        let (next, walls) = (pos.step(dir), &self.maze.walls);
        if !walls.size().contains(next) {
            "off the grid"
        } else if walls.get(next) {
            "blocked by a wall"
        } else if self.rules.cuts_corner(walls, pos, dir) {
            "round the corner of a wall"
        } else if self.state(next, now).is_some_and(|state| state.stage == Stage::Queued) {
            "already waiting"
        } else {
            "already visited"
        }
    }
}
