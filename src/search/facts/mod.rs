//! Questions about a maze other than its best route.

mod count;
mod distances;
mod fewest_walls;
mod loops;
mod region;

pub use count::{PathCount, cells_on_shortest_paths, count_shortest_paths, forks};
pub use distances::Distances;
pub use fewest_walls::fewest_walls;
pub use loops::has_loop;
pub use region::region;
