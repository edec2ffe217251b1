//! Breaking walls, which may have a limit, a cost or both. Each step into a wall counts, even into the same wall again.

use crate::maze::Rules;
use crate::maze::state::{Blocked, State};

/// Counts one more broken wall in `state`, and returns the cost of breaking it.
#[inline]
pub fn break_wall(rules: &Rules, state: &mut State) -> Result<u64, Blocked> {
    if !rules.breaks_walls() {
        return Err(Blocked::Wall);
    }
    if let Some(max) = rules.break_walls.filter(|&max| state.broken >= max) {
        return Err(Blocked::NoBreaksLeft { max });
    }
    state.broken += 1;
    Ok(rules.wall_cost.unwrap_or(1).into())
}
