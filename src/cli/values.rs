//! The choices that an option takes, as clap needs them.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::format::{Layout, PathFormat};
use crate::generate::Generator;
use crate::named::Named;
use crate::render::picture::{Paper, PictureKind};
use crate::search::step::{Algorithm, MarkTime};
use crate::words::{Explained, tr};

macro_rules! value_enum {
    ($choice:ty, $help:expr) => {
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                let help: fn(Self) -> Option<String> = $help;
                Some(help(*self).into_iter().fold(PossibleValue::new(self.name()), PossibleValue::help))
            }
        }
    };
}

value_enum!(Layout, |layout| Some(layout.explanation()));
value_enum!(PathFormat, |format| Some(format.explanation()));
value_enum!(Generator, |generator| Some(generator.explanation()));
value_enum!(MarkTime, |time| Some(time.explanation()));
value_enum!(PictureKind, |kind| (kind == PictureKind::Gif).then(|| tr!("picture-gif")));
value_enum!(Algorithm, |_| None);
value_enum!(Paper, |_| None);
