use crate::{
    game::Colour,
    play::Session,
    room::{Intent, Reaction, Room},
    view::{argument::Person, message::Message},
};

/// The last reaction, in this reader's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bubble {
    /// Its index in the log, which tells it from the same again.
    pub at: usize,
    /// Whose it is.
    pub colour: Colour,
    /// Who said what.
    pub words: Message,
}

impl Bubble {
    /// Nothing if reactions are muted.
    pub fn of(session: &Session) -> Option<Self> {
        let state = session.room()?.state().filter(|_| session.preferences.reactions)?;
        let (at, author, said) = state.reaction?;
        let player = Person::player(&state.game.lineup, *state.seats_of(author).first()?);
        Some(Self { at, colour: player.colour, words: Message::Says { player, words: Box::new(reaction(said)) } })
    }
}

/// Its words.
pub const fn reaction(reaction: Reaction) -> Message {
    match reaction {
        Reaction::GoodLuck => Message::ReactGoodLuck,
        Reaction::GoodMove => Message::ReactGoodMove,
        Reaction::Oops => Message::ReactOops,
        Reaction::Thanks => Message::ReactThanks,
        Reaction::GoodGame => Message::ReactGoodGame,
    }
}

/// Whether this page may react now. Nothing for a watcher.
pub fn may_react(room: &Room) -> Option<bool> {
    room.state().filter(|state| state.is_seated())?;
    Some(room.is_connected() && room.would_take(Intent::React(Reaction::Oops)))
}
