//! The inside of the library, for its own benchmark and tests. Nothing here is promised.

macro_rules! expose {
    ($($module:ident),*) => {
        $(pub mod $module {
            pub use crate::$module::*;
        })*
    };
}

expose!(editor, format, generate, maze, named, problem, progress, search, testing, i18n);
#[cfg(feature = "gui")]
expose!(gui);
