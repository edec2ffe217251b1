//! The best route on a maze with rules, by the quickest solver that knows them all.

use super::error::SolveError;
use super::outcome::Reach;
use super::state_queue::StateQueue;
use super::states::StateSpace;
use super::survey::{Extent, Survey};
use crate::maze::{Movement, Path};
use crate::progress::Progress;

pub fn best_route(movement: &Movement, progress: &Progress) -> Result<Result<Path, Reach>, SolveError> {
    let space = StateSpace::of(movement)?;
    if let Some(queue) = StateQueue::new(movement, &space)
        && let Some(result) = queue.solve(progress)?
    {
        return Ok(result);
    }
    let survey = Survey::run(movement, movement.starts(), Extent::ToFinish, progress)?;
    let route = if survey.best.is_some() { survey.route(progress)? } else { None };
    Ok(route.ok_or_else(|| survey.reach()))
}
