//! A list that takes or leaves each item without a branch. In a maze that choice is as good as random, so a
//! branch would be mispredicted.

#[derive(Default)]
pub struct BranchlessList<T> {
    slots: Vec<T>,
    count: usize,
}

impl<T: Copy + Default> BranchlessList<T> {
    #[inline]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        if self.count >= self.slots.len() {
            self.grow();
        }
        self.slots[self.count] = item;
        self.count += usize::from(is_wanted);
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(self.count * 2 + 64, T::default());
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.slots[..std::mem::take(&mut self.count)].iter().copied()
    }
}
