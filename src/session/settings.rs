use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use sternhalma_ai::Level;
use sternhalma_rules::{Game, HouseRules, Players, Position};

use super::{Colour, Control, MAX_NAME_CHARS, Player, Preferences, Speed, Stored, Table};

/// Who gets seat 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    /// The player with this colour.
    Colour(Colour),
    /// Anyone, by chance.
    Random,
}

/// The choices on the first screen, which this device remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    players: usize,
    /// All six are kept, so that a smaller game forgets no names.
    lineup: [Player; 6],
    /// The house rules, as text.
    #[serde(default)]
    rules: String,
    /// Who starts.
    pub starter: Starter,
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
        let lineup = Colour::ALL.map(|colour| {
            let control = if colour == Colour::Red { Control::Human } else { Control::Computer(Level::Easy) };
            Player { given_name: String::new(), colour, control }
        });
        Self {
            version: Self::VERSION,
            players: 2,
            lineup,
            rules: String::new(),
            starter: Starter::Colour(Colour::Red),
            speed: Speed::Normal,
            guest_name: String::new(),
            knows_the_rules: false,
            preferences: Preferences::default(),
        }
    }
}

impl Stored for Settings {
    fn is_sound(&self) -> bool {
        let colours = self.lineup.iter().map(|player| player.colour);
        let is_local = self.lineup.iter().all(|player| player.control != Control::Friend);
        let is_playable = Players::try_from(self.players).is_ok() && self.rules.parse::<HouseRules>().is_ok();
        // A game with a longer name could be played, but its save would not open.
        let names_fit = self.lineup.iter().all(|player| player.given_name.chars().count() <= MAX_NAME_CHARS);
        is_local && is_playable && names_fit && colours.eq(Colour::ALL)
    }
}

impl Settings {
    /// How many play.
    pub fn players(&self) -> Players {
        self.players.try_into().expect("only valid counts are set or read")
    }

    /// Changes how many play. If the starter drops out, the first player starts.
    pub fn set_players(&mut self, players: Players) {
        self.players = players.count();
        if matches!(self.starter, Starter::Colour(colour) if colour as usize >= self.players) {
            self.starter = Starter::Colour(Colour::Red);
        }
    }

    /// The house rules of new games.
    pub fn rules(&self) -> HouseRules {
        self.rules.parse().expect("only known rules are set or read")
    }

    /// Changes them.
    pub fn set_rules(&mut self, rules: HouseRules) {
        self.rules = rules.to_string();
    }

    /// Those who play, clockwise.
    pub fn lineup(&self) -> &[Player] {
        &self.lineup[..self.players]
    }

    /// Whether several people will share this device.
    pub fn is_hot_seat(&self) -> bool {
        self.lineup().iter().filter(|player| player.control == Control::Human).count() > 1
    }

    /// The player with `colour`, in the game or not.
    pub fn player(&self, colour: Colour) -> &Player {
        &self.lineup[colour as usize]
    }

    /// Names a player, up to [`MAX_NAME_CHARS`].
    pub fn set_name(&mut self, colour: Colour, name: &str) {
        self.lineup[colour as usize].given_name = name.chars().take(MAX_NAME_CHARS).collect();
    }

    /// Makes a player a person or a computer.
    pub fn set_control(&mut self, colour: Colour, control: Control) {
        self.lineup[colour as usize].control = control;
    }

    /// Seats the players for a new game, with the starter in seat 1 and the rest in their order.
    pub fn deal(&self, seed: u64) -> Table {
        self.seat(self.lineup().to_vec(), seed)
    }

    /// The same for a room. The first person stays here, and the other people's seats are opened to friends. With no
    /// other people, the computers' seats are.
    pub fn deal_online(&self, seed: u64) -> Table {
        let mut players = self.lineup().to_vec();
        let host = players.iter().position(|player| player.control == Control::Human).unwrap_or(0);
        let is_alone = !self.is_hot_seat();
        for (index, player) in players.iter_mut().enumerate() {
            if index == host {
                player.control = Control::Human;
            } else if player.control == Control::Human {
                player.control = Control::Friend;
            } else if is_alone {
                (player.control, player.given_name) = (Control::Friend, String::new());
            }
        }
        self.seat(players, seed)
    }

    fn seat(&self, mut players: Vec<Player>, seed: u64) -> Table {
        let first = match self.starter {
            Starter::Colour(colour) => colour as usize % self.players,
            Starter::Random => Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0..self.players),
        };
        players.rotate_left(first);
        Table::new(players, Game::new(Position::start(self.players()).with_rules(self.rules())))
    }
}
