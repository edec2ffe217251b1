//! The window. Panels read the editor and leave actions on a [`desk::Desk`]; [`app::App`] hands them on.

pub mod app;
mod canvas;
mod desk;
mod forms;
mod icons;
mod keys;
mod launch;
mod menus;
pub mod picker;
mod prompt;
mod side;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod toolbar;
mod widgets;

pub use launch::launch;
