//! The kinds of fact that go into a message.

use sternhalma_ai::Rung;
use sternhalma_rules::{Excerpt, Hole, Move, Seat};

use crate::game::{Colour, Lineup, Name, Player};

/// A player, as a sentence needs to know them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub(crate) name: Name,
    /// The opponent from the ladder whose name they go by.
    pub(crate) rung: Option<Rung>,
    /// The colour of their marbles, which is also what they are called if they have no name.
    pub colour: Colour,
    /// Whether they are the only person at this device.
    pub(crate) is_you: bool,
    pub(crate) has_namesake: bool,
}

impl Person {
    /// The player in `seat`, told apart from every other seat, their own other colours too.
    pub fn of(lineup: &Lineup, seat: Seat) -> Self {
        let is_you = lineup.is_lone_human(seat) && !lineup.has_several_colours();
        Self::among(&lineup[seat], lineup.iter().filter(|&(other, _)| other != seat), is_you)
    }

    /// The same player, with all their colours. They go by the same one in every game.
    pub fn player(lineup: &Lineup, seat: Seat) -> Self {
        let first = lineup.seats_with(seat).min_by_key(|&own| lineup[own].colour as u8).unwrap_or(seat);
        let others = lineup.iter().filter(|&(other, _)| !lineup.is_same_player(seat, other));
        Self::among(&lineup[first], others, lineup.is_lone_human(seat))
    }

    fn among<'a>(player: &Player, mut others: impl Iterator<Item = (Seat, &'a Player)>, is_you: bool) -> Self {
        let called = |player: &Player| match &*player.given_name {
            "" if player.control.rung().is_some() => player.control.to_string(),
            "" => player.colour.key().to_owned(),
            name => name.to_lowercase(),
        };
        Self { is_you, has_namesake: others.any(|(_, other)| called(other) == called(player)), ..Self::plain(player) }
    }

    pub(super) fn plainly(self) -> Self {
        Self { is_you: false, has_namesake: false, ..self }
    }

    /// Whether they have a name other than their colour.
    pub fn is_named(&self) -> bool {
        !self.name.is_empty() || self.rung.is_some()
    }

    /// For a place that shows the colour too, and calls nobody "you".
    pub fn plain(player: &Player) -> Self {
        let rung = player.control.rung().filter(|_| player.given_name.is_empty());
        Self { name: player.given_name.clone(), rung, colour: player.colour, is_you: false, has_namesake: false }
    }
}

/// Players as the subject of a sentence, with "you" first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People(pub(crate) Vec<Person>);

impl People {
    pub(super) fn of(lineup: &Lineup, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self::you_first(seats.into_iter().map(|seat| Person::of(lineup, seat)).collect())
    }

    /// Each player once, however many of the seats they have.
    pub(super) fn players(lineup: &Lineup, seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut people: Vec<Person> = Vec::new();
        for person in seats.into_iter().map(|seat| Person::player(lineup, seat)) {
            if !people.contains(&person) {
                people.push(person);
            }
        }
        Self::you_first(people)
    }

    fn you_first(mut people: Vec<Person>) -> Self {
        people.sort_by_key(|person| !person.is_you);
        Self(people)
    }
}

/// An amount of moves, which is told to one decimal place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hundredths(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joiner {
    And,
    Comma,
    Dot,
    Space,
}

/// `M` is the type of a message within a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument<M> {
    Number(i64),
    Hundredths(Hundredths),
    /// What no catalogue wrote, such as a name or a move.
    Text(String),
    /// What the catalogue has put into words already.
    Words(String),
    /// What is quoted of an empty text.
    Nothing,
    Person(Person),
    People(People),
    Message(Box<M>),
    List(Joiner, Vec<Self>),
}

macro_rules! arguments_from {
    ($($value:ident: $type:ty => $argument:expr,)+) => {
        $(impl<M> From<$type> for Argument<M> {
            fn from($value: $type) -> Self {
                $argument
            }
        })+
    };
}

arguments_from! {
    number: usize => Self::Number(number as i64),
    // Like a year, a rating has no separator.
    rating: u16 => Self::Text(rating.to_string()),
    number: i8 => Self::Number(number.into()),
    seat: Seat => Self::Number(seat.number().into()),
    amount: Hundredths => Self::Hundredths(amount),
    text: String => Self::Text(text),
    letter: char => Self::Text(letter.to_string()),
    hole: Hole => Self::Text(hole.to_string()),
    play: Move => Self::Text(play.to_string()),
    excerpt: Excerpt => if excerpt == Excerpt::of("") { Self::Nothing } else { Self::Text(excerpt.to_string()) },
    person: Person => Self::Person(person),
    people: People => Self::People(people),
    message: Box<M> => Self::Message(message),
}

impl<M, T: Into<Self>> From<Vec<T>> for Argument<M> {
    fn from(items: Vec<T>) -> Self {
        Self::List(Joiner::And, items.into_iter().map(Into::into).collect())
    }
}
