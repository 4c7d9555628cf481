//! The ladder's ten opponents. `docs/engine.md` has the matches that their ratings come from.

/// A place on the ladder, from 1 for the weakest to 10, which plays as Hard does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

/// What a player sees and weighs.
#[derive(Clone, Copy)]
pub(crate) struct Attention {
    /// Its chance, in percent, of noticing each further jump of a chain.
    pub notice_percent: u32,
    /// The share of its moves that it thinks about. For the rest it takes what looks longest.
    pub care_percent: u32,
}

struct Row {
    attention: Attention,
    nodes: u64,
    rating: u16,
}

const fn row(notice_percent: u32, care_percent: u32, nodes: u64, rating: u16) -> Row {
    Row { attention: Attention { notice_percent, care_percent }, nodes, rating }
}

const ROWS: [Row; 10] = [
    row(22, 0, 5_000, 400),
    row(55, 0, 5_000, 670),
    row(68, 15, 5_000, 930),
    row(76, 33, 5_000, 1170),
    row(82, 52, 10_000, 1470),
    row(87, 68, 20_000, 1730),
    row(92, 82, 50_000, 2040),
    row(96, 92, 120_000, 2300),
    row(99, 97, 400_000, 2490),
    // Its budget is Hard's, which is in time.
    row(100, 100, u64::MAX, 2620),
];

impl Rung {
    /// The weakest.
    pub const BOTTOM: Self = Self(1);
    /// The strongest.
    pub const TOP: Self = Self(ROWS.len() as u8);

    /// From the weakest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::BOTTOM.0..=Self::TOP.0).map(Self)
    }

    /// Nothing unless `number` is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|rung| rung.0 == number)
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its strength with two players, on an Elo scale that puts the first rung at 400.
    pub const fn rating(self) -> u16 {
        self.row().rating
    }

    pub(crate) const fn attention(self) -> Attention {
        self.row().attention
    }

    pub(crate) const fn nodes(self) -> u64 {
        self.row().nodes
    }

    const fn row(self) -> &'static Row {
        &ROWS[self.0 as usize - 1]
    }
}
