//! Choices that are typed or stored by name.

use strum::VariantArray;

/// An enum has this once it derives `VariantArray` and `IntoStaticStr`.
pub trait Named: Copy + 'static {
    /// Every choice, in the order in which they are offered.
    const ALL: &'static [Self];

    /// The name is the same in every language.
    fn name(self) -> &'static str;
}

impl<T: Copy + VariantArray + Into<&'static str>> Named for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
