//! Whether a printed answer is right, and if not, why.

pub mod by_template;
pub mod check;
pub mod distance_table;
pub mod drawn_answer;
pub mod line;
pub mod printing_mistakes;
pub mod reader;
pub mod verdict;
pub mod vocabulary;
