//! What the board draws, as plain data.

use sternhalma_rules::{Hole, HoleSet, Marbles, Move, Point, Position, Route, Rule, Seat};

use super::{argument::Person, holes::HoleFacts};
use crate::{
    game::{Colour, Control, Match, history, race, result},
    play::{Hint, Picker, Refusal, Session, path_to},
};

/// One marble, which keeps its place in [`Scene::marbles`] for the whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marble {
    /// Whose it is.
    pub colour: Colour,
    /// Where it stands.
    pub hole: Hole,
    /// The holes by which it just came here, if that is to be animated.
    pub travel: Vec<Hole>,
}

/// The way a marble went.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    /// Whose move it was.
    pub colour: Colour,
    /// The starting hole and each landing.
    pub holes: Vec<Hole>,
}

impl Trail {
    pub(super) fn of(game: &Match, seat: Seat, route: &Route) -> Self {
        Self { colour: game.lineup[seat].colour, holes: route.holes().to_vec() }
    }
}

/// Everything on the board. The board knows no rules: it is told what can be picked and where that can go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// By how many sixths of a circle the view is turned clockwise.
    pub turning: u8,
    /// Whether that changes from turn to turn, and so is to be animated.
    pub turns_to_mover: bool,
    /// The points that are somebody's target.
    pub targets: Vec<(Point, Colour)>,
    /// The points whose homes are tinted faintly, as they would not be plain otherwise.
    pub homes: Vec<(Point, Colour)>,
    /// How large the homes and targets are.
    pub size: Marbles,
    /// Every marble.
    pub marbles: Vec<Marble>,
    /// The last moves, oldest first.
    pub trails: Vec<Trail>,
    /// Whose turn it is.
    pub mover: Option<Colour>,
    /// Who has won, once the game is over.
    pub winners: Vec<Colour>,
    /// The marbles that answer to a tap.
    pub pickable: HoleSet,
    /// The marble that is lifted.
    pub picked: Option<Hole>,
    /// The way that it has come, if its move waits to be confirmed.
    pub staged: Vec<Hole>,
    /// The holes that the picked marble can land on, with the longest advance first.
    pub landings: Vec<Hole>,
    /// What [`Self::route_to`] starts from. Finding every route at once would hold up the tap.
    pub in_hand: Option<(Position, Vec<Hole>)>,
    /// A route that is suggested.
    pub hint: Vec<Hole>,
    /// The next best ones, from better to worse.
    pub alternatives: Vec<Vec<Hole>>,
    /// The holes to look at.
    pub rings: Vec<Hole>,
    /// The hole that a marble was not allowed to go to.
    pub refused: Option<Hole>,
    /// The sealed holes of targets that are otherwise full.
    pub sealed: HoleSet,
    /// The holes that the keys go round: the landings, or else the marbles that can move. The longest advance is first.
    pub tour: Vec<Hole>,
    /// What a screen reader is told about each hole of a board in play.
    pub holes: Vec<HoleFacts>,
    /// For [`HoleFacts::name`].
    pub players: Vec<Person>,
}

impl Scene {
    /// The board as a picture, turned so that the first person sits at the bottom.
    pub fn picture(game: &Match) -> Self {
        let moves = history::last_round(&game.history).into_iter().filter(|(_, route)| route.to_move() != Move::Pass);
        let winners = result::winners(game).into_iter().filter(|_| game.is_over());
        let target = |seat: Seat| (game.position().players().target(seat), game.lineup[seat].colour);
        Self {
            turning: turning_for(game, game.viewer()),
            targets: game.seats().map(target).collect(),
            homes: tinted_homes(game),
            size: game.position().setup().marbles(),
            marbles: marbles(game),
            trails: moves.map(|(seat, route)| Trail::of(game, seat, route)).collect(),
            winners: winners.map(|seat| game.lineup[seat].colour).collect(),
            sealed: race::decisive_seals(game.position()),
            ..Self::default()
        }
    }

    /// The board in play.
    pub fn of(session: &Session) -> Self {
        let (shown, is_live) = (session.shown_game(), session.past.is_none());
        let mut scene = Self::with_picker(shown, &session.picker, is_live && session.may_move());
        scene.turning = turning(session);
        scene.turns_to_mover = session.preferences.turn_board;
        if !is_live {
            // Only the move that was asked for, which is the last.
            scene.trails.drain(..scene.trails.len().saturating_sub(1));
            scene.mover = None;
        } else if let Some(Hint::Shown(route)) = &session.hint {
            scene.suggest(route);
        }
        scene
    }

    /// The way by which the picked marble would go to one of its landings.
    pub fn route_to(&self, landing: Hole) -> Option<Vec<Hole>> {
        let (position, path) = self.in_hand.as_ref().filter(|_| self.landings.contains(&landing))?;
        path_to(position, path, landing).ok()
    }

    /// The most hops that any marble is to make.
    pub fn hops(&self) -> usize {
        self.marbles.iter().map(|marble| marble.travel.len().saturating_sub(1)).max().unwrap_or(0)
    }

    pub(super) fn with_picker(game: &Match, picker: &Picker, may_move: bool) -> Self {
        let position = game.position();
        let mut scene = Self::picture(game);
        scene.mover = (!game.is_over()).then(|| game.lineup[position.to_move()].colour);
        if may_move {
            scene.pickable = position.marbles(position.to_move());
            scene.pick(position, &picker.path);
            let in_the_way = result::partner_in_the_way(game).filter(|&hole| scene.pickable.contains(hole));
            scene.rings =
                position.must_leave_home().iter().chain(in_the_way).filter(|_| !picker.is_holding()).collect();
            scene.tour = if picker.is_holding() { scene.landings.clone() } else { race::best_marbles(position) };
        }
        scene.holes = HoleFacts::all(position, &picker.path);
        scene.players = game.seats().map(|seat| Person::of(&game.lineup, seat)).collect();
        if let Some(Refusal::Illegal(_, hole)) = picker.refusal {
            scene.refused = Some(hole);
        }
        for marble in &mut scene.marbles {
            if let Some(travel) = picker.travels.iter().find(|travel| travel.last() == Some(&marble.hole)) {
                marble.travel.clone_from(travel);
            }
        }
        scene
    }

    /// Draws `route` as an arrow, with a ring round its marble.
    pub(super) fn suggest(&mut self, route: &Route) {
        self.hint = route.holes().to_vec();
        self.rings = Vec::from_iter(self.hint.first().copied());
    }

    /// Lifts the marble at the start of `path`, puts it at the end, and shows where it can go.
    pub(super) fn pick(&mut self, position: &Position, path: &[Hole]) {
        let (Some(&from), Some(&tip)) = (path.first(), path.last()) else { return };
        self.landings = race::best_landings(position, from);
        self.landings.retain(|&to| to != tip);
        self.in_hand = Some((*position, path.to_vec()));
        self.picked = Some(tip);
        if from != tip {
            self.staged = path.to_vec();
            self.pickable.remove(from);
            self.pickable.insert(tip);
            if let Some(marble) = self.marbles.iter_mut().find(|marble| marble.hole == from) {
                marble.hole = tip;
            }
        }
    }
}

/// The turning of the view that puts `viewer` at the bottom.
pub fn turning_for(game: &Match, viewer: Seat) -> u8 {
    game.position().players().home(viewer).sixths_to_bottom()
}

pub fn turning(session: &Session) -> u8 {
    let game = &session.game;
    let mover = person_in_play(game).filter(|_| session.preferences.turn_board);
    turning_for(game, mover.unwrap_or(game.viewer()))
}

/// The person here whose turn it is, or was last.
pub fn person_in_play(game: &Match) -> Option<Seat> {
    let players = game.position().players();
    let turn = game.position().turns_played().saturating_sub(usize::from(game.is_over()));
    let mut recent = (0..=turn).rev().take(players.count()).map(|turn| players.seat_on_turn(turn));
    recent.find(|&seat| game.lineup[seat].control == Control::Human).or(game.lineup.humans().next())
}

/// With three players a home is nobody's target, and so has no tint of that kind.
fn tinted_homes(game: &Match) -> Vec<(Point, Colour)> {
    let (setup, players) = (game.position().setup(), game.position().players());
    let matters = setup.marbles() != Marbles::Ten || setup.rules().contains(Rule::LeaveHome);
    let seats = game.seats().filter(|_| matters && players.count() == 3);
    seats.map(|seat| (players.home(seat), game.lineup[seat].colour)).collect()
}

fn marbles(game: &Match) -> Vec<Marble> {
    let mut marbles = Vec::new();
    let mut marble_on = [0; Hole::COUNT];
    for (seat, player) in game.lineup.iter() {
        for hole in game.history.start().marbles(seat).iter() {
            marble_on[hole.index()] = marbles.len();
            marbles.push(Marble { colour: player.colour, hole, travel: Vec::new() });
        }
    }
    for (_, route) in game.history.turns() {
        if let Move::Marble { from, to } = route.to_move() {
            let id = marble_on[from.index()];
            marble_on[to.index()] = id;
            marbles[id].hole = to;
        }
    }
    marbles
}
