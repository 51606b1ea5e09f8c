//! Arrays with a value for each seat or space.

use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};

use super::{MAX_PLAYERS, MAX_SPACES, SpaceId};
use crate::{Numbered, Seat};

/// A value for each seat.
pub type BySeat<T> = ByNumber<Seat, T, MAX_PLAYERS>;
/// A value for each space.
pub type BySpace<T> = ByNumber<SpaceId, T, MAX_SPACES>;

/// An array with room for as many as any rules allow, so that a look-up needs no bounds check.
#[derive(Debug, Clone, Copy)]
pub struct ByNumber<K, T, const MOST: usize>([T; MOST], PhantomData<K>);

impl<K: Numbered, T, const MOST: usize> ByNumber<K, T, MOST> {
    #[inline]
    pub fn new(mut value: impl FnMut(K) -> T) -> Self {
        Self(std::array::from_fn(|index| value(K::at(index))), PhantomData)
    }
}

impl<K: Numbered, T: Default, const MOST: usize> Default for ByNumber<K, T, MOST> {
    #[inline]
    fn default() -> Self {
        Self::new(|_| T::default())
    }
}

/// The places beyond the last item get the default.
impl<K: Numbered, T: Default, const MOST: usize> FromIterator<T> for ByNumber<K, T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter();
        Self::new(|_| items.next().unwrap_or_default())
    }
}

impl<K, T, const MOST: usize> Deref for ByNumber<K, T, MOST> {
    type Target = [T; MOST];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K: Numbered, T, const MOST: usize> Index<K> for ByNumber<K, T, MOST> {
    type Output = T;

    #[inline(always)]
    fn index(&self, key: K) -> &T {
        debug_assert!(key.index() < MOST);
        &self.0[key.index() % MOST]
    }
}

impl<K: Numbered, T, const MOST: usize> IndexMut<K> for ByNumber<K, T, MOST> {
    #[inline(always)]
    fn index_mut(&mut self, key: K) -> &mut T {
        debug_assert!(key.index() < MOST);
        &mut self.0[key.index() % MOST]
    }
}
