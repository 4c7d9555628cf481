use sternhalma_protocol::Author;
use sternhalma_rules::{Move, Seat};

use crate::{
    room::{Intent, Proposal, Reseating, Room, State},
    view::{
        argument::{People, Person},
        message::Message,
    },
};

/// A takeback undoes one round at most, unless its asker had to pass since.
const MOVES_NAMED: usize = 6;

/// A question, or the wait for someone else's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// What is asked.
    pub text: Message,
    /// The words on each button, and what it does. The last is the one that is expected.
    pub answers: Vec<(Message, Intent)>,
}

impl Prompt {
    /// The offer that stands, as this page sees it.
    pub fn offer(room: &Room) -> Option<Self> {
        let state = room.state()?;
        let (offer, lineup) = (state.offer.as_ref()?, &state.game.lineup);
        let players = People::players(lineup, state.seats_of(offer.by));
        let question = match offer.proposal {
            Proposal::Takeback(kept) => Message::AsksTakeback { players, moves: moves_after(state, kept, offer.by) },
            Proposal::Rematch => Message::AsksRematch { players },
            Proposal::PlayOn => Message::AsksToPlayOn { players },
            Proposal::Pause => Message::AsksToPause { players },
        };
        if room.is_asked() {
            let answers = vec![(Message::Decline, Intent::Decline), (Message::Accept, Intent::Agree)];
            return Some(Self { text: question, answers });
        }
        let text =
            Message::sentences([question, Message::WaitingFor { players: People::players(lineup, state.awaited()) }]);
        let withdraw = offer.agreed.contains(&state.you).then_some((Message::Withdraw, Intent::Decline));
        Some(Self { text, answers: Vec::from_iter(withdraw) })
    }

    /// What can be done about a person who is away while the room waits for them.
    pub fn absence(room: &Room) -> Option<Self> {
        let (state, seat) = room.state().zip(room.absentee())?;
        let player = Person::player(&state.game.lineup, seat);
        if state.lending_ends_the_wait(seat) {
            let lend = (Message::LendTheSeat, Intent::Reseat(state.game.chair_of(seat), Reseating::Lend));
            return Some(Self { text: Message::AwayCanLend { player }, answers: vec![lend] });
        }
        let decline = room.would_take(Intent::Decline).then_some((Message::PlayOnWithoutIt, Intent::Decline));
        Some(Self { text: Message::AwayMustAgree { player }, answers: Vec::from_iter(decline) })
    }
}

/// What resigning would do, if anyone here can.
pub fn resignation(room: &Room) -> Option<Message> {
    let state = room.state().filter(|_| room.is_connected())?;
    let (game, seat) = (&state.game, state.seat_to_resign()?);
    let player = Person::player(&game.lineup, seat);
    Some(Message::sentences([
        if game.is_for_places() { Message::GivesUpPlace { player } } else { Message::GivesUpGame { player } },
        if game.ends_without(seat) { Message::GameWillEnd } else { Message::OthersPlayOn },
    ]))
}

fn moves_after(state: &State, kept: usize, asker: Author) -> Vec<Message> {
    let name = |(seat, play): (Seat, Move)| {
        if asker != state.you && state.seats_of(asker).into_iter().eq(state.game.lineup.seats_with(seat)) {
            Message::AskersMove { play }
        } else {
            Message::PlayersMove { player: Person::of(&state.game.lineup, seat), play }
        }
    };
    let undone = state.game.history.turns().skip(kept).map(|(seat, route)| (seat, route.to_move()));
    let mut moves: Vec<Message> = undone.filter(|&(_, play)| play != Move::Pass).map(name).collect();
    if moves.len() > MOVES_NAMED {
        let later = moves.split_off(MOVES_NAMED).len();
        moves.push(Message::LaterMoves { moves: later });
    }
    moves
}
