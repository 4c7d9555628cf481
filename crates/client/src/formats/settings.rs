use serde::{Deserialize, Serialize};
use sternhalma_rules::HouseRules;

use super::{
    doors::{Door, Doors},
    preferences::Preferences,
    settings_v1,
    speed::Speed,
    stored::Stored,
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

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            doors: Doors::default(),
            rules: String::new(),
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
        self.doors.is_sound() && self.rules.parse::<HouseRules>().is_ok()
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
    pub fn rules(&self) -> HouseRules {
        self.rules.parse().expect("only known rules are set or read")
    }

    /// Changes them.
    pub fn set_rules(&mut self, rules: HouseRules) {
        self.rules = rules.to_string();
    }

    /// Keeps the name given in a room for the next one. It goes behind the friends' door too, unless it is a guest's
    /// and the door has a name.
    pub fn remember_room_name(&mut self, name: &str, is_host: bool) {
        self.guest_name = Name::shortened(name).to_string();
        if is_host || self.doors[Door::Friends].player(0).given_name.is_empty() {
            self.doors[Door::Friends].set_name(0, name);
        }
    }

    /// A new game, as it is chosen behind `door`.
    pub fn deal(&self, door: Door, seed: u64) -> Match {
        self.doors[door].deal(self.rules(), seed)
    }
}
