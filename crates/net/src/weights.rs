use sternhalma_rules::Players;

/// An amount of moves, in 256ths.
pub type Score = i32;

/// One move.
pub const MOVE: Score = 256;

/// The numbers of a net with one hidden layer.
///
/// Each unit adds its bias to its weights for the inputs that are on, clips the sum to between 0 and [`Self::UNIT`],
/// and squares it. A forecast is one head's weighted sum of the units, plus its bias and the inputs' direct terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// How many players the net is for.
    pub players: Players,
    /// For each input, its weight in each unit.
    pub rows: Vec<i8>,
    /// For each input, what it adds to every forecast, as a [`Score`].
    pub direct: Vec<i16>,
    /// For each unit.
    pub unit_biases: Vec<i8>,
    /// For each head, the weight of each unit: up to [`Self::HEAD_LIMIT`] either way, with [`Self::HEAD_MOVE`] a move.
    pub heads: Vec<i16>,
    /// For each head, as a [`Score`].
    pub head_biases: Vec<i16>,
}

impl Weights {
    /// The sum at which a unit is fully on.
    pub const UNIT: i16 = 128;
    /// The head weight with which a unit that is fully on adds one move.
    pub const HEAD_MOVE: i16 = 64;
    /// A unit times its head weight must fit 16 bits.
    pub const HEAD_LIMIT: i16 = 255;
    /// Units come in multiples of this.
    pub const LANES: usize = 16;
    /// A head's sum over this many units just fits 32 bits.
    pub const MAX_WIDTH: usize = 512;

    /// How many hidden units there are.
    pub fn width(&self) -> usize {
        self.unit_biases.len()
    }
}
