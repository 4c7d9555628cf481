//! What a room tells the player in passing.

use sternhalma_protocol::Author;

use super::{clock, relay_errors};
use crate::{
    room::{Dropped, News, Outage, Room, State, UnusedLink, turns},
    view::{
        argument::{People, Person},
        message::Message,
    },
};

pub enum RoomRemark {
    Trouble(Message),
    News(Message),
    /// It can wait for anything that the game has to say.
    Quiet(Message),
}

/// One sentence for the status panel, if the room has any.
pub fn remark(room: &Room) -> Option<RoomRemark> {
    let state = room.state()?;
    let trouble = match &room.outage {
        Some(Outage::Connecting) => return Some(RoomRemark::Quiet(Message::Connecting)),
        Some(_) if turns::has_pending_move(room) => Some(Message::MoveWillBeSent),
        Some(Outage::Closed(closing)) => Some(relay_errors::closing(*closing)),
        Some(Outage::NoUpgrade) => Some(Message::ProxyBlocksSocket),
        Some(_) => Some(Message::NoConnection),
        None if room.replica.is_delayed() => Some(Message::RelayRetrying),
        None => room
            .refusal
            .map(relay_errors::refusal)
            .or(room.dropped.map(apology))
            .or_else(|| about_own_seat(room, state)),
    };
    let is_early = state.game.history.turns().len() == 0 && !state.open_seats().is_empty();
    let quiet = match state.is_seated() {
        false if room.is_deserted() && !state.game.is_over() => Some(Message::RoomDeserted),
        false => Some(Message::OnlyWatching),
        true if is_early && turns::may_move(room, state.game.position().to_move()) => Some(Message::MayMoveEarly),
        true if state.is_paused() && !state.game.is_over() => Some(Message::ClockPaused),
        true => in_slow_room(room, state),
    };
    let is_busy = state.pace.is_slow() && state.is_seated() && must_stay_open(room);
    let news = if is_busy { Some(Message::KeepPageOpen) } else { tell(state) };
    trouble.map(RoomRemark::Trouble).or(news.map(RoomRemark::News)).or(quiet.map(RoomRemark::Quiet))
}

/// That this page's time is nearly up, if it is.
pub fn own_warning(room: &Room) -> Option<Message> {
    clock::warning(room)
        .filter(|_| room.state().is_some_and(|state| turns::may_move(room, state.game.position().to_move())))
}

fn about_own_seat(room: &Room, state: &State) -> Option<Message> {
    match room.unused_link {
        _ if state.own_timeouts() > 0 && state.own_lent_seat().is_some() && room.is_idle() => {
            Some(Message::LentByClock)
        }
        Some(UnusedLink::OpensNoSeat) => Some(Message::SeatLinkHoldsNoSeat),
        Some(UnusedLink::HasSeat) => Some(Message::SeatLinkUnused),
        _ => own_warning(room),
    }
}

fn must_stay_open(room: &Room) -> bool {
    turns::has_pending_move(room) || turns::due_computer(room).is_some()
}

fn in_slow_room(room: &Room, state: &State) -> Option<Message> {
    let last_move = clock::last_move(room).filter(|_| state.pace.is_slow() && !state.game.is_over())?;
    let is_free_to_go =
        room.need().is_none() && state.last_move.is_some_and(|(seat, _)| state.seats_of(state.you).contains(&seat));
    Some(Message::sentences([last_move].into_iter().chain(is_free_to_go.then_some(Message::PageCanBeClosed))))
}

const fn apology(dropped: Dropped) -> Message {
    match dropped {
        Dropped::Move => Message::MoveDropped,
        Dropped::Seat => Message::SeatJustTaken,
        Dropped::LastSeat => Message::LastSeatJustTaken,
    }
}

fn tell(state: &State) -> Option<Message> {
    let lineup = &state.game.lineup;
    let who = |author: Author| state.seats.is_seated(author).then(|| People::players(lineup, state.seats_of(author)));
    Some(match state.news? {
        News::Declined(author) => Message::Declined { players: who(author)? },
        News::TakenBack(author) => Message::TookBack { players: who(author)? },
        News::Freed(by, holder) => Message::FreedYourSeat { players: who(by).filter(|_| holder == state.you)? },
        News::Back(seat, moves) => Message::ComputerStoodIn { moves, player: Person::player(lineup, seat) },
        News::TimedOut(seat) => Message::TimedOut { player: Person::player(lineup, seat) },
        News::Resumed(author) => Message::ClockResumed { players: who(author)? },
        News::Hints(true) => Message::HintsAllowed,
        News::Hints(false) => Message::HintsStopped,
        News::Resigned(_) if state.game.is_over() => return None,
        News::Resigned(seat) => Message::ResignedAndReplaced { players: People::players(lineup, [seat]) },
    })
}
