//! The open maze, its history, and where it came from.

pub mod edit;
pub mod examples;
pub mod history;
pub mod identity;
pub mod listing;
pub mod open_case;
pub mod open_document;
pub mod request;
pub mod room_view;
pub mod source;
