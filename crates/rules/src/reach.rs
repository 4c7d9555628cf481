//! Where marbles can go, by shifts and masks over the four lattices of [`HoleSet`].

use std::array;

use crate::{
    Hole, HoleSet,
    direction::Direction,
    hole_set::{LATTICES, bit_offset_at, lattice_and_bit, lattice_at},
};

static NEIGHBOURS: [HoleSet; Hole::COUNT] = {
    let mut sets = [HoleSet::EMPTY; Hole::COUNT];
    let mut pair = 0;
    while pair < 6 * Hole::COUNT {
        if let Some(neighbour) = Hole((pair / 6) as u8).towards(Direction::ALL[pair % 6], 1) {
            sets[pair / 6].insert(neighbour);
        }
        pair += 1;
    }
    sets
};

/// For each direction, the holes from which a jump that way stays on the star.
const ROOM_TO_JUMP: [HoleSet; 6] = {
    let mut sets = [HoleSet::EMPTY; 6];
    let mut pair = 0;
    while pair < 6 * Hole::COUNT {
        let (hole, direction) = (Hole((pair / 6) as u8), Direction::ALL[pair % 6]);
        if hole.towards(direction, 1).is_some() && hole.towards(direction, 2).is_some() {
            sets[pair % 6].insert(hole);
        }
        pair += 1;
    }
    sets
};

pub(crate) fn neighbours(hole: Hole) -> HoleSet {
    NEIGHBOURS[hole.index()]
}

/// Moves every bit up by `places`, or down if that is negative.
#[inline]
fn shifted(word: u64, places: i8) -> u64 {
    word.rotate_left(places.rem_euclid(64) as u32)
}

/// The steps and jumps that one arrangement of marbles allows.
///
/// A chain keeps to its lattice and crosses only holes of the other three, so a marble never jumps
/// the hole it left. One `Reach` therefore serves every marble on the board.
pub(crate) struct Reach {
    occupied: HoleSet,
    /// By lattice and direction, the holes with a marble beside them and an empty hole beyond it.
    jump_masks: [[u64; 6]; LATTICES],
}

impl Reach {
    #[inline]
    pub fn new(occupied: HoleSet) -> Self {
        let jump_masks = [
            jump_masks::<0>(occupied),
            jump_masks::<1>(occupied),
            jump_masks::<2>(occupied),
            jump_masks::<3>(occupied),
        ];
        Self { occupied, jump_masks }
    }

    #[inline]
    pub fn landings(&self, from: Hole) -> HoleSet {
        self.steps(from) | self.chains(from)
    }

    #[inline]
    fn steps(&self, from: Hole) -> HoleSet {
        neighbours(from) - self.occupied
    }

    /// The size of [`Self::landings`], from two words in place of four.
    #[inline]
    pub fn count(&self, from: Hole) -> u32 {
        // A hole's neighbours lie within seven bits of its own, so turned apart they fit one word.
        let [a, b, c, d] = self.steps(from).0;
        (a | b.rotate_left(16) | c.rotate_left(32) | d.rotate_left(48)).count_ones()
            + self.chain_bits(from).count_ones()
    }

    #[inline]
    fn chains(&self, from: Hole) -> HoleSet {
        let (lattice, _) = lattice_and_bit(from);
        let landings = self.chain_bits(from);
        HoleSet(array::from_fn(|word| if word == lattice { landings } else { 0 }))
    }

    /// The landings of chains, in the word of the lattice of `from`.
    #[inline]
    fn chain_bits(&self, from: Hole) -> u64 {
        let (lattice, start) = lattice_and_bit(from);
        let jump_masks = &self.jump_masks[lattice];
        let mut reached = start;
        loop {
            let mut next = reached;
            for (Direction { q, r }, jump_mask) in Direction::ALL.into_iter().zip(jump_masks) {
                next |= shifted(reached & jump_mask, bit_offset_at(2 * q, 2 * r));
            }
            if next == reached {
                return reached & !start;
            }
            reached = next;
        }
    }
}

/// The lattice is a constant so that every shift folds to one.
#[inline]
fn jump_masks<const LATTICE: usize>(occupied: HoleSet) -> [u64; 6] {
    let mut jump_masks = [0; 6];
    for (index, Direction { q, r }) in Direction::ALL.into_iter().enumerate() {
        let (over_q, over_r) = (LATTICE as i8 % 2 + q, LATTICE as i8 / 2 + r);
        let crossed = shifted(occupied.0[lattice_at(over_q, over_r)], -bit_offset_at(over_q, over_r));
        let blocked = shifted(occupied.0[LATTICE], -bit_offset_at(2 * q, 2 * r));
        jump_masks[index] = ROOM_TO_JUMP[index].0[LATTICE] & crossed & !blocked;
    }
    jump_masks
}
