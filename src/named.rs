//! Choices that are typed or stored by name.

pub trait Named: Copy + 'static {
    /// In the order in which they are offered.
    const ALL: &'static [Self];

    /// The same in every language.
    fn name(self) -> &'static str;
}
