//! Sets of holes, laid out so that jumps are shifts.
//!
//! A jump moves two holes along a line, so it keeps the parity of both coordinates. That splits the
//! star into four lattices of 37, 28, 28 and 28 holes which no chain ever leaves. Each lattice fits
//! one `u64` at seven bits a row.

use std::{array, fmt, ops};

use crate::Hole;

pub(crate) const LATTICES: usize = 4;
pub(crate) const ROW_STRIDE: i8 = 7;

pub(crate) const fn lattice_at(q: i8, r: i8) -> usize {
    ((q & 1) + 2 * (r & 1)) as usize
}

/// How far the bit of a hole lies from the middle of its word.
pub(crate) const fn bit_offset_at(q: i8, r: i8) -> i8 {
    (q >> 1) + ROW_STRIDE * (r >> 1)
}

/// For each hole, 64 times its lattice plus its bit.
const SLOTS: [u8; Hole::COUNT] = {
    let mut slots = [0; Hole::COUNT];
    let mut index = 0;
    while index < Hole::COUNT {
        let (q, r) = Hole(index as u8).axial();
        slots[index] = 64 * lattice_at(q, r) as u8 + (32 + bit_offset_at(q, r)) as u8;
        index += 1;
    }
    slots
};

const HOLES_BY_SLOT: [Hole; 256] = {
    let mut holes = [Hole(0); 256];
    let mut index = 0;
    while index < Hole::COUNT {
        holes[SLOTS[index] as usize] = Hole(index as u8);
        index += 1;
    }
    holes
};

/// The lattice of a hole, and its bit in that lattice's word.
pub(crate) const fn lattice_and_bit(hole: Hole) -> (usize, u64) {
    let slot = SLOTS[hole.index()];
    (slot as usize / 64, 1 << (slot % 64))
}

/// A set of holes. It iterates in a fixed order, which is not reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HoleSet(pub(crate) [u64; LATTICES]);

impl HoleSet {
    /// The set with no holes.
    pub const EMPTY: Self = Self([0; LATTICES]);

    /// The set of every hole.
    pub const ALL: Self = {
        let (mut all, mut index) = (Self::EMPTY, 0);
        while index < Hole::COUNT {
            all.insert(Hole(index as u8));
            index += 1;
        }
        all
    };

    /// Whether `hole` is in the set.
    #[inline]
    pub const fn contains(self, hole: Hole) -> bool {
        let (lattice, bit) = lattice_and_bit(hole);
        self.0[lattice] & bit != 0
    }

    /// Adds `hole`.
    #[inline]
    pub const fn insert(&mut self, hole: Hole) {
        let (lattice, bit) = lattice_and_bit(hole);
        self.0[lattice] |= bit;
    }

    /// Takes `hole` out.
    #[inline]
    pub const fn remove(&mut self, hole: Hole) {
        let (lattice, bit) = lattice_and_bit(hole);
        self.0[lattice] &= !bit;
    }

    /// How many holes the set has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no holes.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The holes in the set.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Hole> {
        let mut words = self.0;
        let mut lattice = 0;
        std::iter::from_fn(move || {
            while *words.get(lattice)? == 0 {
                lattice += 1;
            }
            let bit = words[lattice].trailing_zeros() as usize;
            words[lattice] &= words[lattice] - 1;
            Some(HOLES_BY_SLOT[64 * lattice + bit])
        })
    }
}

impl ops::BitOr for HoleSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|lattice| self.0[lattice] | other.0[lattice]))
    }
}

impl ops::BitAnd for HoleSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|lattice| self.0[lattice] & other.0[lattice]))
    }
}

impl ops::Sub for HoleSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|lattice| self.0[lattice] & !other.0[lattice]))
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        let mut set = Self::EMPTY;
        for hole in holes {
            set.insert(hole);
        }
        set
    }
}

impl fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(Hole::all().filter(|&hole| self.contains(hole))).finish()
    }
}
