//! Strategy tips. A test replays each example, and asks the engine whether its move is the better one.

use super::{
    Task,
    task::{Goal, Words},
};

/// One piece of advice, with an example.
#[derive(Clone, Copy, Debug)]
pub struct Tip {
    /// Its name in a link.
    pub name: &'static str,
    /// The advice in a few words.
    pub heading: &'static str,
    /// And why.
    pub advice: &'static str,
    /// What to find on the board.
    pub ask: &'static str,
    /// A move that looks as good, and is not.
    pub tempting: &'static str,
    position: &'static str,
    /// The good move, and what follows.
    line: &'static str,
    words: Words,
}

impl Tip {
    /// What its board sets.
    pub fn task(&self) -> Task {
        Task::new(self.position.parse().expect("the tips are tested"), Goal::Idea(self.words), self.line)
    }
}

/// In the order of a game.
pub const TIPS: [Tip; 7] = [
    Tip {
        name: "opening",
        heading: "Open from the edges",
        advice: "Step a corner marble of your front row inwards. The marble two rows behind can then jump twice, \
                 and each one that comes out is a rung for the next.",
        ask: "You have made that step. Find the double jump from two rows behind.",
        tempting: "o1-m5",
        position: "2/22/222/.222/.....2......./............/.........../........../........./\
                   ........../.........../............/.....1......./.111/111/11/1 2",
        line: "p1-l6,b1-f6,o3-k5",
        words: Words {
            help: "Start two rows back, and jump into the hole that your step left.",
            praise: "Four rows in one move, and it is a rung for the marble behind.",
        },
    },
    Tip {
        name: "ladders",
        heading: "Build ladders, and use them",
        advice: "A ladder is a line of marbles with a gap after each. A move that gains nothing is worth it if it \
                 completes one.",
        ask: "Find the sideways move that opens a long chain.",
        tempting: "m8-i4",
        position: "./.1/.2./...2/.....2......./.....2.2..../....212..../........../....12.../\
                   ....1...../....1....../......12..../....11.1...../..1./.2./../. 24",
        line: "m5-m7,e6-f5,n3-f7",
        words: Words {
            help: "Give your marble at the back something to jump.",
            praise: "That lets your marble at the back go eight rows.",
        },
    },
    Tip {
        name: "middle",
        heading: "Keep to the middle",
        advice: "The middle has the most marbles to jump, and the shortest way to the target. A marble at the \
                 side has to walk back.",
        ask: "Your longest chain has two ends. Choose one.",
        tempting: "l7-f4",
        position: "./22/.../..2./......2....../....2...2.../....22..2../...2....../.....1.../\
                   .....1..../......1..../...1..1...../....1.1....../...1/.../11/. 22",
        line: "l7-f6",
        words: Words {
            help: "Both ends gain six rows. Take the one in the middle.",
            praise: "The same six rows, and it is in line with the target.",
        },
    },
    Tip {
        name: "stragglers",
        heading: "Leave no straggler",
        advice: "Your last marble decides when you finish. Once the others have gone it has nothing to jump, and \
                 walks a row a turn.",
        ask: "Move the marble that matters.",
        tempting: "g5-c3",
        position: "./1./11./..1./.....1......./.....1....../....1....../..1.2.2.../..1..22../\
                   ........../.....22..../....2.2...../.....1.2...../.2../.../../. 52",
        line: "m6-k4",
        words: Words {
            help: "The front can wait. Jump from the back while you can.",
            praise: "A shorter move, but that jump would soon have been gone.",
        },
    },
    Tip {
        name: "blocking",
        heading: "Break their ladder",
        advice: "Ladders work in both directions, and for both players. A marble in one of the gaps stops the \
                 whole chain.",
        ask: "Blue is set to jump eight rows. Stop your own chain where it is in the way.",
        tempting: "m8-e4",
        position: "./../.22/.2../....2..2...../.....2....../....2.2..../....2...../....1..../\
                   ....211.../.........../......1...../.......11..../11../.11/../. 16",
        line: "m8-g6,g5-h4",
        words: Words {
            help: "Stop short, on a hole that Blue’s chain needs.",
            praise: "Two rows less for you, and Blue’s long jump is gone.",
        },
    },
    Tip {
        name: "finishing",
        heading: "Fill the target from the back",
        advice: "Marbles that stop at the front block the way in. Move them deep, and the rest can jump in over \
                 them.",
        ask: "Finish soonest: make room first.",
        tempting: "e8-d4",
        position: "./1./111/111./.......1...../......1...../......1..../........../........./\
                   ...2....../....2....../............/.....2......./..22/22./22/2 72",
        line: "c1-a1,j4-l6,g7-c1",
        words: Words {
            help: "Jump a marble that is in already to the very tip.",
            praise: "That frees a hole for a chain, and saves a whole move.",
        },
    },
    Tip {
        name: "crowds",
        heading: "With more players, jump now",
        advice: "A full board has far longer chains, but many moves come between two of yours, and ladders do not \
                 last. Build less, and look harder, even at jumps that start backwards.",
        ask: "Find the chain to the tip of your target.",
        tempting: "i3-g5",
        position: "./.4/.4./.4../..354..46365./.3.324625.5./.333..4.5../....3..565/3.12..16./\
                   .24..65.6./2.62....5../..2.111..463/52.221..16.../..11/41./../. 48",
        line: "m9-a1",
        words: Words {
            help: "Its first jump goes backwards.",
            praise: "Twelve rows in one move. A chain like that seldom waits a turn.",
        },
    },
];
