//! Strategy tips. A test replays each example, and asks the engine whether its move is the better one.

use super::aim::Aim;

/// One piece of advice, with an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Tip {
    Opening,
    Ladders,
    Middle,
    Stragglers,
    Blocking,
    Finishing,
    Crowds,
}

impl Tip {
    /// In the order of a game.
    pub const ALL: [Self; 7] =
        [Self::Opening, Self::Ladders, Self::Middle, Self::Stragglers, Self::Blocking, Self::Finishing, Self::Crowds];

    /// Its name in a link.
    pub const fn key(self) -> &'static str {
        ["opening", "ladders", "middle", "stragglers", "blocking", "finishing", "crowds"][self as usize]
    }

    pub(super) const fn aim(self) -> Aim {
        [Aim::Longest, Aim::Ladder, Aim::Middle, Aim::Straggler, Aim::Block, Aim::Finish, Aim::Tip][self as usize]
    }

    /// Its position, and a good move with what follows.
    pub(super) const fn example(self) -> (&'static str, &'static str) {
        match self {
            Self::Opening => (
                "2/22/222/.222/.....2......./............/.........../........../........./\
                 ........../.........../............/.....1......./.111/111/11/1 2",
                "p1-l6,b1-f6,o3-k5",
            ),
            Self::Ladders => (
                "./.1/.2./...2/.....2......./.....2.2..../....212..../........../....12.../\
                 ....1...../....1....../......12..../....11.1...../..1./.2./../. 24",
                "m5-m7,e6-f5,n3-f7",
            ),
            Self::Middle => (
                "./2./.2./..2./......2....../....2...2.../....22..2../...2....../.....1.../\
                 .....1..../......1..../...1..1...../....1.1....../...1/.../11/. 22",
                "l7-f6",
            ),
            Self::Stragglers => (
                "./1./11./..1./.....1......./.....1....../....1....../..1.2.2.../..1..22../\
                 ........../.....22..../....2.2...../.....1.2...../.2../.../../. 52",
                "m6-k4",
            ),
            Self::Blocking => (
                "./../.22/.2../....2..2...../.....2....../....2.2..../....2...../....1..../\
                 ....211.../.........../......1...../.......11..../11../.11/../. 16",
                "m8-g6,g5-h4",
            ),
            Self::Finishing => (
                "./1./111/111./.......1...../......1...../......1..../........../........./\
                 ...2....../....2....../............/.....2......./..22/22./22/2 72",
                "c1-a1,j4-l6,g7-c1",
            ),
            Self::Crowds => (
                "./.4/.4./.4../..354..46365./.3.324625.5./.333..4.5../....3..565/3.12..16./\
                 .24..65.6./2.62....5../..2.111..463/52.221..16.../..11/41./../. 48",
                "m9-a1",
            ),
        }
    }
}
