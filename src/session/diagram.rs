//! The pictures on the "How to play" page. Each is a real game, so it cannot contradict the rules.

use sternhalma_rules::{Hole, HouseRule};

use super::{Page, Scene};

/// A small example, as a `#/game` link and the part of the board to show.
#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    /// Describes the picture to someone who cannot see it.
    pub description: &'static str,
    seats: &'static str,
    rules: &'static str,
    /// The rows of the position, or nothing for the standard start.
    rows: &'static str,
    moves: &'static str,
    /// The marble whose landings are shown.
    picked: Option<&'static str>,
    /// The hole that is crossed out.
    refused: Option<&'static str>,
    /// The hole in the middle of a close-up, or nothing for the whole board.
    centre: Option<&'static str>,
}

impl Diagram {
    /// The picture of a house rule.
    pub const fn of(rule: HouseRule) -> Self {
        HOUSE_RULES[rule as usize]
    }

    /// What the board draws.
    pub fn scene(&self) -> Scene {
        let position = if self.rows.is_empty() { String::new() } else { format!("{} 0", self.rows) };
        let link = format!("#/game?seats={}&rules={}&position={position}&moves={}", self.seats, self.rules, self.moves);
        let Page::Game(table) = Page::parse(&link) else { panic!("a diagram breaks the rules: {link}") };
        let mut scene = table.scene();
        scene.refused = self.refused.map(hole);
        if let Some(from) = self.picked {
            scene.mover = Some(table.player(table.position().to_move()).colour);
            scene.pick(&table, &[hole(from)]);
        }
        scene
    }

    /// The hole in the middle of a close-up, or nothing for the whole board.
    pub fn centre(&self) -> Option<Hole> {
        self.centre.map(hole)
    }
}

fn hole(name: &str) -> Hole {
    name.parse().expect("a diagram names real holes")
}

const CLOSE_UP: Diagram = Diagram {
    description: "",
    seats: "human,human",
    rules: "",
    rows: "",
    moves: "",
    picked: None,
    refused: None,
    centre: Some("i5"),
};

/// The start, a step, a jump, a chain, own marbles, no mixing, and a marble left in a target.
pub const DIAGRAMS: [Diagram; 7] = [
    Diagram {
        description: "Three players at the start. Each target is the tinted point straight across from its marbles.",
        seats: "human,human,human",
        centre: None,
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble with the six holes around it marked.",
        rows: "2/22/222/2222/............./............/.........../........../....1..../\
               ........../.........../............/............./1111/111/11/.",
        picked: Some("i5"),
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble has jumped straight over a blue one, which stays where it is.",
        rows: "./22/222/2222/............./............/.........../........../....2..../\
               ....1...../.........../............/............./1111/111/11/.",
        moves: "j5-h6",
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble has made three jumps in one turn, changing direction after each.",
        rows: "./../222/2222/............./............/.........../......2.../....2..../\
               ...2....../...1......./............/............./1111/111/11/.",
        moves: "k4-i4-i6-g8",
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble has jumped over another red one and then over a blue one.",
        rows: "./22/222/2222/............./............/.........../.....2..../........./\
               ....1...../....1....../............/............./1111/111/1./.",
        moves: "k5-g7",
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble two holes from a blue one. The holes next to it are marked, and the one behind the blue marble is crossed out.",
        rows: "./22/222/2222/............./............/.........../........../...1.2.../\
               ........../.........../............/............./1111/111/11/.",
        picked: Some("i4"),
        refused: Some("i7"),
        ..CLOSE_UP
    },
    Diagram {
        description: "Red's target holds nine red marbles and one blue marble. It is full, so Red has won.",
        rows: "2/11/111/.111/.....1......./............/....1....../........../........./\
               ........../.222222222./............/............./..../.../../.",
        moves: "e6-d1",
        centre: Some("c2"),
        ..CLOSE_UP
    },
];

const HOUSE_RULES: [Diagram; 4] = [
    Diagram {
        description: "A red marble has jumped a blue one two holes away, and landed two holes beyond it.",
        rules: "long-jumps",
        rows: "./22/222/2222/............./............/.........../........../..1.2..../\
               ........../.........../............/............./1111/111/11/.",
        moves: "i3-i7",
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble beside Blue’s target. The holes next to it are marked, but one inside that point is crossed out.",
        seats: "human,human,human",
        rules: "no-resting",
        rows: "./../.../..../2222.....3333/222......333/22.......33/2........3/........./\
               ........../........1../............/............./1111/111/11/.",
        picked: Some("k9"),
        refused: Some("k10"),
        centre: Some("k9"),
        ..CLOSE_UP
    },
    Diagram {
        description: "A red marble in its target. The holes next to it inside are marked, and one outside is crossed out.",
        rules: "stay-in-target",
        rows: "./../.../.1../............./............/.........../........../........./\
               ........../2222222222./............/............./1111/111/11/.",
        picked: Some("d2"),
        refused: Some("e7"),
        centre: Some("d2"),
        ..CLOSE_UP
    },
    Diagram {
        description: "Four blue marbles wall in the tip of Red’s target, which shows a lock. The rest is full, so Red has won.",
        rules: "sealed-holes",
        rows: "./22/212/1111/............./............/.........../........../........./\
               ........../11111....../............/............./2222/22./../.",
        centre: Some("c2"),
        ..CLOSE_UP
    },
];
