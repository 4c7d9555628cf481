//! The lesson for someone who has never played.

use sternhalma_ai::Level;
use sternhalma_rules::{Game, Players, Position};

use super::{
    Task,
    task::{Goal, Words},
};
use crate::session::{Colour, Control, Player, Table};

/// One move to learn.
#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    /// What it is called.
    pub heading: &'static str,
    /// What to do.
    pub ask: &'static str,
    rows: &'static str,
    /// The one move that is accepted.
    pub play: &'static str,
    words: Words,
}

impl Chapter {
    /// What its board sets.
    pub fn task(&self) -> Task {
        let position = format!("{} 0", self.rows).parse().expect("the lesson's positions are tested");
        Task::new(position, Goal::Taught(self.words), self.play)
    }

    /// The game that the lesson ends in.
    pub fn first_game() -> Table {
        let player = |colour: Colour, control: Control| Player { given_name: String::new(), colour, control };
        let players = vec![player(Colour::Red, Control::Human), player(Colour::Blue, Control::Computer(Level::Easy))];
        Table::new(players, Game::new(Position::start(Players::Two)))
    }
}

/// In order.
pub const LESSON: [Chapter; 6] = [
    Chapter {
        heading: "Take a step",
        ask: "You are Red, and you race to the top. A marble can step to a hole next to it. Tap the ringed marble, then \
              the ringed hole.",
        rows: "2/22/222/2222/............./............/.........../........../........./\
               ........../.........../............/............./1111/111/11/1",
        play: "n2-m7",
        words: Words { help: "Tap the marble in the ring, then the hole in the ring.", praise: "That is a step!" },
    },
    Chapter {
        heading: "Jump",
        ask: "A marble can jump over the one next to it, into the empty hole behind. Jump over the blue marble.",
        rows: "./22/222/2222/............./............/.........../........../....2..../\
               ....1...../.........../............/............./1111/111/11/.",
        play: "j5-h6",
        words: Words {
            help: "Follow the line, straight over the blue marble.",
            praise: "A jump! It goes twice as far as a step, and the blue marble stays where it is.",
        },
    },
    Chapter {
        heading: "Keep jumping",
        ask: "After a jump you may jump again, over any colour. Tap the ringed marble, then the far ring, and watch it go.",
        rows: "./22/222/2222/............./............/.........../....1...../........./\
               ....2...../.........../.....1....../......1....../.111/11./11/.",
        play: "m7-k5-i5-g5",
        words: Words {
            help: "Follow the line all the way, to the ring at its end.",
            praise: "Three jumps in one turn! Long chains win games.",
        },
    },
    Chapter {
        heading: "A step or jumps, not both",
        ask: "This blue marble is too far away to jump. You cannot step and jump in the same turn, so just step up to it.",
        rows: "./22/222/2222/............./............/.........../........../....2..../\
               ........../....1....../............/............./1111/111/11/.",
        play: "k5-j5",
        words: Words {
            help: "Step to the ring, right beside the blue marble.",
            praise: "Yes. After a step, your turn is over.",
        },
    },
    Chapter {
        heading: "Now jump",
        ask: "It is your turn again, and the blue marble is still there. Now you may jump it.",
        rows: "./22/222/2222/............./............/.........../........../....2..../\
               ....1...../.........../............/............./1111/111/11/.",
        play: "j5-h6",
        words: Words {
            help: "Follow the line, over the blue marble.",
            praise: "Good. One turn to step, and one to jump.",
        },
    },
    Chapter {
        heading: "Win",
        ask: "The red point at the top is your target. The first to fill their target wins. Bring your last marble in!",
        rows: "1/11/111/.111/....2......../...1......../.........../........../........./\
               ........../.........../.....2....../.....22....../.222/2.2/2./.",
        play: "f4-d1",
        words: Words {
            help: "Jump the blue marble, into the last empty hole.",
            praise: "You win! That is all there is to know. Ready for a real game?",
        },
    },
];
