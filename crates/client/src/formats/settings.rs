use serde::{Deserialize, Serialize};
use sternhalma_rules::{Marbles, Players, Rule, Rules, Setup};

use super::{
    doors::{Door, Doors},
    pace::Pace,
    preferences::{Preferences, fill},
    seating::Seating,
    settings_v1,
    speed::Speed,
    stored::Stored,
    way::{Teams, Way},
};
use crate::game::{Match, Name};

/// The choices for new games and the options, which this device remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// Who plays.
    #[serde(default)]
    pub doors: Doors,
    /// The house rules, as text. A family has one set, whomever it plays.
    #[serde(default)]
    rules: String,
    /// How many marbles each seat has.
    #[serde(default = "ten")]
    marbles: usize,
    #[serde(default)]
    teams: Teams,
    /// Of new rooms.
    #[serde(default)]
    pub pace: Pace,
    /// How fast marbles hop.
    pub speed: Speed,
    /// The name last used to join a room.
    pub guest_name: String,
    /// Whether the lesson has been taken or turned down.
    #[serde(default)]
    pub knows_the_rules: bool,
    /// What is switched on.
    pub preferences: Preferences,
}

const fn ten() -> usize {
    Marbles::Ten.count()
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            doors: Doors::default(),
            rules: String::new(),
            marbles: ten(),
            teams: Teams::None,
            pace: Pace::Live,
            speed: Speed::Normal,
            guest_name: String::new(),
            knows_the_rules: false,
            preferences: Preferences::default(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        let is_known = self.rules.parse::<Rules>().is_ok() && Marbles::try_from(self.marbles).is_ok();
        self.doors.is_sound() && is_known && !self.player_counts().is_empty()
    }

    fn from_version_1(json: &str) -> Option<Self> {
        let mut settings =
            Self { version: Self::VERSION, doors: settings_v1::doors(json)?, ..serde_json::from_str(json).ok()? };
        settings.remember_room_name(&settings.guest_name.clone(), false);
        Some(settings)
    }
}

impl Settings {
    /// The house rules of new games.
    pub fn rules(&self) -> Rules {
        self.rules.parse().expect("only known rules are set or read")
    }

    /// Changes them.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules.to_string();
    }

    /// How many marbles each seat has in new games.
    pub fn marbles(&self) -> Marbles {
        self.marbles.try_into().expect("only possible numbers are set or read")
    }

    /// Who wins together in new games.
    pub const fn teams(&self) -> Teams {
        self.teams
    }

    /// Whether any number of players can play with so many marbles in such teams.
    pub fn can_mix(marbles: Marbles, teams: Teams) -> bool {
        Players::ALL.into_iter().any(|players| teams.setup(players, marbles, Rules::STANDARD).is_some())
    }

    /// Changes both, if they [can be mixed](Self::can_mix).
    pub fn mix(&mut self, marbles: Marbles, teams: Teams) {
        if Self::can_mix(marbles, teams) {
            self.marbles = marbles.count();
            self.teams = teams;
        }
    }

    /// The way to play that is chosen, unless the choices are a mix of several.
    pub fn way(&self) -> Option<Way> {
        Way::of(self.marbles(), self.teams, self.rules())
    }

    /// Chooses a way. The house rules that are no way to play stay as they are.
    pub fn set_way(&mut self, way: Way) {
        let (marbles, teams, has_long_jumps) = way.choices();
        self.mix(marbles, teams);
        self.set_rules(self.rules().with(Rule::LongJumps, has_long_jumps));
    }

    /// The numbers of players who can play that way, from fewest to most.
    pub fn player_counts(&self) -> Vec<Players> {
        Players::ALL.into_iter().filter(|&players| self.setup_for(players).is_some()).collect()
    }

    /// What is chosen behind `door`, for the nearest number of players who can play that way. The number that was
    /// chosen is kept for when it fits again.
    pub fn seating(&self, door: Door) -> Seating {
        let mut seating = self.doors[door].clone();
        let nearest = self.player_counts().into_iter().min_by_key(|players| players.count().abs_diff(seating.players));
        seating.set_players(nearest.expect("only playable ways are set or read"));
        seating
    }

    fn setup_for(&self, players: Players) -> Option<Setup> {
        self.teams.setup(players, self.marbles(), self.rules())
    }

    /// Keeps the name given in a room for the next one. It goes behind the friends' door too, unless it is a guest's
    /// and the door has a name.
    pub fn remember_room_name(&mut self, name: &str, is_host: bool) {
        self.guest_name = Name::shortened(name).to_string();
        if is_host || self.doors[Door::Friends].player(0).given_name.is_empty() {
            self.doors[Door::Friends].set_name(0, name);
        }
    }

    /// Takes from `other` each choice that has not been made here.
    pub(crate) fn fill_from(&mut self, other: Self) {
        let default = Self::default();
        for door in Door::ALL {
            fill(&mut self.doors[door], &default.doors[door], other.doors[door].clone());
        }
        if (self.marbles, self.teams) == (default.marbles, default.teams) {
            self.mix(other.marbles(), other.teams);
        }
        fill(&mut self.doors.last, &default.doors.last, other.doors.last);
        fill(&mut self.rules, &default.rules, other.rules);
        fill(&mut self.pace, &default.pace, other.pace);
        fill(&mut self.speed, &default.speed, other.speed);
        fill(&mut self.guest_name, &default.guest_name, other.guest_name);
        self.knows_the_rules |= other.knows_the_rules;
        self.preferences.fill_from(other.preferences);
    }

    /// A new game, as it is chosen behind `door`.
    pub fn deal(&self, door: Door, seed: u64) -> Match {
        let seating = self.seating(door);
        seating.deal(self.setup_for(seating.players()).expect("the seating fits"), seed)
    }
}
