//! The language of messages. It is global to the process, because jobs on other threads make messages too.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Locale {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "zh-CN")]
    #[strum(serialize = "zh-CN")]
    Chinese,
}

#[cfg(not(test))]
static CURRENT: std::sync::RwLock<Locale> = std::sync::RwLock::new(Locale::English);

#[cfg(not(test))]
impl Locale {
    pub fn current() -> Self {
        CURRENT.read().map_or(Self::English, |current| *current)
    }

    pub fn make_current(self) {
        if let Ok(mut current) = CURRENT.write() {
            *current = self;
        }
    }
}

// Tests run in parallel, so each thread has its own locale.
#[cfg(test)]
thread_local!(static CURRENT: std::cell::Cell<Locale> = const { std::cell::Cell::new(Locale::English) });

#[cfg(test)]
impl Locale {
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }
}

impl Locale {
    /// The supported locale nearest to a tag such as `zh-Hans-CN` or `fr-FR`.
    pub fn nearest_to(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("zh") { Self::Chinese } else { Self::English }
    }
}
