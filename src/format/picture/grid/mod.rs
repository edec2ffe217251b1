//! Finding the grid in a picture that was not drawn at a whole number of pixels a cell.
//!
//! [`ink`] tells walls from ground in each likely way, [`spacing`] finds the period of the ink's edges along an axis,
//! [`fit`] samples the cells that two such periods make, and [`choose`] takes the reading that explains most.

mod choose;
mod fit;
mod ink;
mod spacing;

pub use choose::{OuterWall, PictureGrid, find};
pub use ink::{InkRule, ToneMeasure};
