//! Breaking walls, which may have a limit, a cost or both. Each step into a wall counts, even into the same wall again.

use super::state::{Blocked, State};
use crate::maze::Rules;

/// Counts one more broken wall in `state`, and returns the cost of breaking it.
#[inline]
pub fn break_wall(special: &Rules, state: &mut State) -> Result<u64, Blocked> {
    if !special.breaks_walls() {
        return Err(Blocked::Wall);
    }
    if let Some(most) = special.break_walls.filter(|&most| state.broken >= most) {
        return Err(Blocked::NoBreaksLeft { most });
    }
    state.broken += 1;
    Ok(special.wall_cost.unwrap_or(1).into())
}
