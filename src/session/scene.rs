//! What the board draws, as plain data.

use sternhalma_rules::{Hole, HoleSet, Move, Point, Position, Route};

use super::{
    Colour, HoleFacts, Session, Table,
    hint::Hint,
    picking::{Refusal, path_to},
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

/// Everything on the board. The board knows no rules: it is told what can be picked and where that can go.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// By how many sixths of a circle the view is turned clockwise.
    pub turning: u8,
    /// Whether that changes from turn to turn, and so is to be animated.
    pub turns_to_mover: bool,
    /// The points that are somebody's target.
    pub targets: Vec<(Point, Colour)>,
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
    pub(crate) in_hand: Option<(Position, Vec<Hole>)>,
    /// A route that is suggested.
    pub hint: Vec<Hole>,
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
    /// The words for [`HoleFacts::name`].
    pub owners: Vec<String>,
}

impl Scene {
    /// The way by which the picked marble would go to one of its landings.
    pub fn route_to(&self, landing: Hole) -> Option<Vec<Hole>> {
        let (position, path) = self.in_hand.as_ref().filter(|_| self.landings.contains(&landing))?;
        path_to(position, path, landing).ok()
    }

    /// The most hops that any marble is to make.
    pub fn hops(&self) -> usize {
        self.marbles.iter().map(|marble| marble.travel.len().saturating_sub(1)).max().unwrap_or(0)
    }

    /// Draws `route`, with a ring at each end.
    pub(super) fn suggest(&mut self, route: &Route) {
        self.hint = route.holes().to_vec();
        self.rings = self.hint.first().into_iter().chain(self.hint.last()).copied().collect();
    }

    /// Lifts the marble at the start of `path`, puts it at the end, and shows where it can go.
    pub(super) fn pick(&mut self, table: &Table, path: &[Hole]) {
        let (Some(&from), Some(&tip)) = (path.first(), path.last()) else { return };
        self.landings = table.best_landings(from);
        self.landings.retain(|&to| to != tip);
        self.in_hand = Some((*table.position(), path.to_vec()));
        self.picked = Some(tip);
        if from != tip {
            self.staged = path.to_vec();
            self.pickable.remove(from);
            self.pickable.insert(tip);
            self.marbles.iter_mut().filter(|marble| marble.hole == from).for_each(|marble| marble.hole = tip);
        }
    }
}

impl Table {
    /// The board as it stands, turned so that the first person sits at the bottom.
    pub fn scene(&self) -> Scene {
        let winners = self.winners().into_iter().filter(|_| self.is_over());
        Scene {
            turning: self.turning_for(self.humans().next()),
            targets: self.seated().map(|(seat, player)| (self.seating().target(seat), player.colour)).collect(),
            marbles: self.marbles(),
            trails: self.trails(),
            winners: winners.map(|seat| self.player(seat).colour).collect(),
            sealed: self.decisive_seals(),
            ..Scene::default()
        }
    }

    /// The ways that marbles go from this table to `next`. None if that is another game, or more than a round away.
    pub(super) fn travels_to(&self, next: &Self) -> Vec<Vec<Hole>> {
        let shared = self.moves_shared_with(&next.game);
        let back = self.game.turns().skip(shared).rev().map(|(_, route)| route.holes().iter().rev().copied().collect());
        let travels: Vec<_> =
            back.chain(next.game.turns().skip(shared).map(|(_, route)| route.holes().to_vec())).collect();
        let is_same_game = self.game.start() == next.game.start() && self.players[0].colour == next.players[0].colour;
        if is_same_game && travels.len() <= self.players.len() { travels } else { Vec::new() }
    }

    fn marbles(&self) -> Vec<Marble> {
        let mut marbles = Vec::new();
        let mut marble_on = [0; Hole::COUNT];
        for (seat, player) in self.seated() {
            for hole in self.game.start().marbles(seat).iter() {
                marble_on[hole.index()] = marbles.len();
                marbles.push(Marble { colour: player.colour, hole, travel: Vec::new() });
            }
        }
        for (_, route) in self.game.turns() {
            if let Move::Marble { from, to } = route.to_move() {
                let id = marble_on[from.index()];
                marble_on[to.index()] = id;
                marbles[id].hole = to;
            }
        }
        marbles
    }

    fn trails(&self) -> Vec<Trail> {
        let moves = self.last_round().filter(|(_, route)| route.to_move() != Move::Pass);
        moves.map(|(seat, route)| Trail { colour: self.player(seat).colour, holes: route.holes().to_vec() }).collect()
    }
}

impl Session {
    /// The board in play.
    pub fn scene(&self) -> Scene {
        let position = self.table.position();
        let mut scene = self.table.scene();
        scene.mover = (!self.table.is_over()).then(|| self.table.player(position.to_move()).colour);
        scene.pickable = self.human_to_move().map_or(HoleSet::EMPTY, |seat| position.marbles(seat));
        (scene.turning, scene.turns_to_mover) = (self.turning(), self.preferences.turn_board);
        scene.pick(&self.table, &self.path);
        scene.tour = match scene.picked {
            Some(_) => scene.landings.clone(),
            None => self.human_to_move().map(|_| self.table.best_marbles()).unwrap_or_default(),
        };
        scene.holes = self.hole_facts();
        scene.owners = position.players().seats().map(|seat| self.table.possessive(seat)).collect();
        if let Some(Refusal::Illegal(_, hole)) = self.refusal {
            scene.refused = Some(hole);
        }
        if let Some(Hint::Shown(route)) = &self.hint {
            scene.suggest(route);
        }
        for marble in &mut scene.marbles {
            if let Some(travel) = self.travels.iter().find(|travel| travel.last() == Some(&marble.hole)) {
                marble.travel.clone_from(travel);
            }
        }
        scene
    }
}
