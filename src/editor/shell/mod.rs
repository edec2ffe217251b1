//! The [`Editor`](state::Editor), which routes each action and event to the part that owns it.

pub mod action;
pub mod command;
pub mod dispatch;
pub mod lifecycle;
pub mod problems;
pub mod program_testing;
pub mod quitting;
pub mod replies;
pub mod state;
