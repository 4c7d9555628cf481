//! The net's arithmetic, sixteen units at a time. `wide` turns it into SSE2, AVX2, NEON or WebAssembly's SIMD.

use std::array;

use sternhalma_rules::{Hole, Players, Seat};
use wide::{i16x16, i32x8};

use crate::{MOVE, Score, Weights, WeightsError, inputs::input_of};

pub(crate) type Lanes = i16x16;

/// What a head's sum is divided by to give a [`Score`].
const HEAD_SCALE: i32 = Weights::UNIT as i32 * Weights::UNIT as i32 * Weights::HEAD_MOVE as i32 / MOVE;

/// [`Weights`], checked and ready to use.
#[derive(Clone)]
pub struct Net {
    players: Players,
    /// By viewer, owner and hole.
    inputs: Vec<[u16; Hole::COUNT]>,
    rows: Vec<Lanes>,
    direct: Vec<i16>,
    pub(crate) unit_biases: Vec<Lanes>,
    heads: Vec<Lanes>,
    head_biases: Vec<i16>,
}

/// What one marble adds to one seat's view.
#[derive(Clone, Copy)]
pub(crate) struct Row<'net> {
    pub units: &'net [Lanes],
    pub direct: Score,
}

impl Net {
    /// Fails if the weights do not fit together.
    pub fn new(weights: &Weights) -> Result<Self, WeightsError> {
        weights.check()?;
        let players = weights.players;
        let inputs_for = |viewer: Seat, owner: Seat| {
            let mut inputs = [0; Hole::COUNT];
            for hole in Hole::all() {
                inputs[hole.index()] = input_of(players, viewer, owner, hole) as u16;
            }
            inputs
        };
        Ok(Self {
            players,
            inputs: players
                .seats()
                .flat_map(|viewer| players.seats().map(move |owner| inputs_for(viewer, owner)))
                .collect(),
            rows: in_lanes(&weights.rows),
            direct: weights.direct.clone(),
            unit_biases: in_lanes(&weights.unit_biases),
            heads: in_lanes(&weights.heads),
            head_biases: weights.head_biases.clone(),
        })
    }

    /// Reads a file of weights.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Self::new(&Weights::from_bytes(bytes)?)
    }

    /// How many players the net is for.
    pub const fn players(&self) -> Players {
        self.players
    }

    /// How many [`Lanes`] the units fill.
    #[inline]
    pub(crate) fn span(&self) -> usize {
        self.unit_biases.len()
    }

    #[inline]
    pub(crate) fn row(&self, viewer: Seat, owner: Seat, hole: Hole) -> Row<'_> {
        let input = usize::from(self.inputs[viewer.index() * self.players.count() + owner.index()][hole.index()]);
        Row { units: &self.rows[input * self.span()..][..self.span()], direct: self.direct[input].into() }
    }

    /// A head's output for these sums, without the direct terms.
    #[inline]
    pub(crate) fn output(&self, head: usize, sums: impl Iterator<Item = Lanes>) -> Score {
        let weights = &self.heads[head * self.span()..][..self.span()];
        let total = sums.zip(weights).fold(i32x8::ZERO, |total, (sum, &weight)| {
            let unit = sum.max(Lanes::ZERO).min(Lanes::splat(Weights::UNIT));
            total + (unit * weight).dot(unit)
        });
        (total.reduce_add() >> HEAD_SCALE.ilog2()) + Score::from(self.head_biases[head])
    }
}

fn in_lanes<Weight: Copy + Into<i16>>(weights: &[Weight]) -> Vec<Lanes> {
    let (chunks, _) = weights.as_chunks::<{ Weights::LANES }>();
    chunks.iter().map(|chunk| Lanes::new(array::from_fn(|lane| chunk[lane].into()))).collect()
}
