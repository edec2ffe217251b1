#![allow(dead_code, unused_imports)]
mod format;
mod generate;
mod maze;
mod progress;
mod search;
mod words;
