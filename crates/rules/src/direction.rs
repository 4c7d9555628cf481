/// One of the six ways out of a hole, in axial coordinates: `q` runs east and `r` south-east.
#[derive(Clone, Copy)]
pub(crate) struct Direction {
    pub q: i8,
    pub r: i8,
}

impl Direction {
    /// Clockwise from east.
    pub const ALL: [Self; 6] = [
        Self { q: 1, r: 0 },
        Self { q: 0, r: 1 },
        Self { q: -1, r: 1 },
        Self { q: -1, r: 0 },
        Self { q: 0, r: -1 },
        Self { q: 1, r: -1 },
    ];
}
