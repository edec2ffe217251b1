//! One run of a program on a maze, judged.

use std::time::Duration;

use super::{Crash, Verdict};
use crate::format::Dialect;
use crate::maze::Maze;

#[derive(Debug, Clone)]
pub struct Trial {
    pub maze: Maze,
    pub dialect: Dialect,
    pub output: String,
    pub errors: String,
    pub diagnosis: Diagnosis,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Diagnosis {
    /// The program finished, and this is about its output.
    Judged(Verdict),
    Crashed(Crash),
    TimedOut(Duration),
    EndlessOutput,
}

impl Trial {
    pub fn verdict(&self) -> Option<&Verdict> {
        if let Diagnosis::Judged(verdict) = &self.diagnosis { Some(verdict) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict().is_none_or(|verdict| verdict.judgement.is_err())
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        match (self.verdict().and_then(Verdict::fault), other.verdict().and_then(Verdict::fault)) {
            (Some(fault), Some(other)) => fault.is_like(other),
            _ => self.has_failed() && self.diagnosis == other.diagnosis,
        }
    }

    /// The maze as the program read it.
    pub fn input(&self) -> String {
        self.dialect.to_text(&self.maze)
    }
}
