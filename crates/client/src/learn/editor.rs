//! A position being set up by hand. It may be impossible on the way.

use sternhalma_rules::{Hole, Marbles, ParseHoleError, Players, Position, Rule, Rules, Seat, Setup, SetupError, Sides};

use crate::{
    formats::typed::in_latin,
    play::{Gesture, Touch},
};

/// A change in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Edit {
    Players(Players),
    Marbles(Marbles),
    Sides(Option<Sides>),
    Rule(Rule, bool),
    ToMove(Seat),
    /// A tap on an empty hole places a marble of this seat.
    Brush(Seat),
    AllAtHome,
    Clear,
}

/// Why no game can be played from the board as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Setup(SetupError),
    MarbleCount { seat: Seat, found: usize },
    AlreadyOver,
}

/// The board and the choices of the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is what an `Edit` of its name sets")]
pub struct Editor {
    pub players: Players,
    pub marbles: Marbles,
    pub sides: Option<Sides>,
    pub rules: Rules,
    pub to_move: Seat,
    pub brush: Seat,
    /// By the index of the hole.
    pub(crate) owners: Vec<Option<Seat>>,
    pub(crate) picked: Option<Hole>,
    /// What was wrong with the last thing typed.
    pub(crate) mistyped: Option<ParseHoleError>,
    /// The rounds played, which `leave-home` and the turn limit count.
    rounds: usize,
}

impl Editor {
    pub(super) fn of(position: &Position) -> Self {
        let (setup, to_move) = (position.setup(), position.to_move());
        Self {
            players: setup.players(),
            marbles: setup.marbles(),
            sides: setup.sides(),
            rules: setup.rules(),
            to_move,
            brush: to_move,
            owners: Hole::all().map(|hole| position.owner(hole)).collect(),
            picked: None,
            mistyped: None,
            rounds: if position.outcome().is_some() { 0 } else { position.turns_played() / setup.players().count() },
        }
    }

    /// Whether a game can be played from the board as it stands.
    pub fn is_possible(&self) -> bool {
        self.position().is_ok()
    }

    /// The position, or everything that is wrong with it.
    pub(crate) fn position(&self) -> Result<Position, Vec<Flaw>> {
        let setup =
            Setup::new(self.players, self.marbles, self.sides, self.rules).map_err(|error| vec![Flaw::Setup(error)])?;
        let miscount = |seat: Seat| {
            let found = self.owners.iter().filter(|&&owner| owner == Some(seat)).count();
            (found != self.marbles.count()).then_some(Flaw::MarbleCount { seat, found })
        };
        let flaws: Vec<Flaw> = self.players.seats().filter_map(miscount).collect();
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let position: Position = self.to_text().parse().expect("each seat has its marbles");
        let position = position.with_setup(setup).expect("they are the set-up's");
        if position.outcome().is_some() { Err(vec![Flaw::AlreadyOver]) } else { Ok(position) }
    }

    /// As a position is written, whether or not it is one.
    pub(crate) fn to_text(&self) -> String {
        let mut text = String::new();
        for (hole, next) in Hole::all().zip(Hole::all().skip(1).map(Some).chain([None])) {
            text.push(self.owners[hole.index()].map_or('.', |seat| char::from(b'0' + seat.number())));
            text.extend(next.filter(|next| next.offset().1 != hole.offset().1).map(|_| '/'));
        }
        format!("{text} {}", self.rounds * self.players.count() + self.to_move.index())
    }

    /// A board with every marble at home follows the set-up. Any other keeps the marbles that it can.
    pub(super) fn apply(&mut self, edit: Edit) {
        let was_at_home = self.owners == self.homes();
        (self.picked, self.mistyped) = (None, None);
        match edit {
            Edit::Players(players) => self.players = players,
            Edit::Marbles(marbles) => self.marbles = marbles,
            Edit::Sides(sides) => self.sides = sides,
            Edit::Rule(rule, is_on) => self.rules = self.rules.with(rule, is_on),
            Edit::ToMove(seat) => self.to_move = seat,
            Edit::Brush(seat) => self.brush = seat,
            Edit::AllAtHome | Edit::Clear => (self.rounds, self.to_move) = (0, Seat::FIRST),
        }
        if edit == Edit::Clear {
            self.owners.fill(None);
        } else if was_at_home || edit == Edit::AllAtHome {
            self.owners = self.homes();
        }
        let is_seated = |seat: &Seat| seat.index() < self.players.count();
        for owner in &mut self.owners {
            *owner = owner.filter(is_seated);
        }
        for seat in [&mut self.to_move, &mut self.brush].into_iter().filter(|seat| !is_seated(seat)) {
            *seat = Seat::FIRST;
        }
    }

    /// A marble is picked up, and then put on any empty hole, or taken off by a second tap. Typing a hole places or
    /// removes a marble there, and typing two moves one.
    pub(super) fn touch(&mut self, touch: Touch) {
        self.mistyped = None;
        match touch {
            Touch::Board(Gesture::Tap(hole)) => self.tap(hole),
            Touch::Board(Gesture::Drop(hole)) if self.owners[hole.index()].is_none() => self.tap(hole),
            Touch::Board(_) => self.picked = None,
            Touch::Typed(text) => {
                let text = in_latin(&text);
                let names = text.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty());
                match names.map(str::parse).collect::<Result<Vec<Hole>, _>>() {
                    Ok(holes) => self.take_typed(&holes),
                    Err(error) => self.mistyped = Some(error),
                }
            }
        }
    }

    fn take_typed(&mut self, holes: &[Hole]) {
        self.picked = None;
        for &hole in holes {
            self.tap(hole);
        }
        if let (&[hole], Some(_)) = (holes, self.picked) {
            self.tap(hole);
        }
    }

    fn tap(&mut self, hole: Hole) {
        match (self.picked.take(), self.owners[hole.index()]) {
            (Some(picked), _) if picked == hole => self.owners[hole.index()] = None,
            (_, Some(owner)) => (self.picked, self.brush) = (Some(hole), owner),
            (Some(picked), None) => self.owners.swap(picked.index(), hole.index()),
            (None, None) => self.owners[hole.index()] = Some(self.brush),
        }
    }

    fn homes(&self) -> Vec<Option<Seat>> {
        let is_home = |seat: Seat, hole: Hole| self.marbles.triangle(self.players.home(seat)).contains(hole);
        Hole::all().map(|hole| self.players.seats().find(|&seat| is_home(seat, hole))).collect()
    }
}
