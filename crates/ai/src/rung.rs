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
    row(53, 0, 5_000, 640),
    row(66, 12, 5_000, 880),
    row(75, 30, 5_000, 1110),
    row(81, 46, 10_000, 1350),
    row(86, 64, 20_000, 1620),
    row(90, 77, 40_000, 1880),
    row(95, 89, 100_000, 2160),
    row(98, 95, 200_000, 2350),
    // Its budget is Hard's, which is in time.
    row(100, 100, u64::MAX, 2550),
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
