//! Reads a room's log into its [`State`]. Every page skips the same entries.

use sternhalma_protocol::{Author, Entry, Event, Moment, Occupant, Place, Seats};
use sternhalma_rules::{Seat, WrittenMove};

use super::{
    action::Action,
    clock::Clock,
    consent::{ask_or_agree, set_paused, settle_offer},
    setup,
    state::{News, Proposal, STAND_IN, State},
};
use crate::{
    formats::LinkError,
    game::{Control, Lineup, Name, result},
};

/// By one person, between two moves. Any more would fill the log and the others' screens.
const MOST_REACTIONS: usize = 2;

pub fn open(you: Author, first: &Entry, time: Moment) -> Result<State, LinkError> {
    let Event::Open { seats, setup } = &first.event else { return Err(LinkError::RoomVersion) };
    let (version, pace, game) = setup::read(setup, seats.len())?;
    let mut state = State {
        you,
        version,
        pace,
        seats: Seats::default(),
        game,
        offer: None,
        news: None,
        allows_hints: false,
        computer_turns: Vec::new(),
        stand_in_turns: Vec::new(),
        clock: pace.limit_ms().map(Clock::new),
        timeouts: vec![0; seats.len()],
        last_move: None,
        waiting_since: time.running_ms,
        reaction: None,
        reactors: Vec::new(),
        length: 1,
        dealt_at: 1,
        moved_at: 1,
        rewound_at: 1,
        reseated_at: vec![1; seats.len()],
    };
    state.seats.apply(first);
    for (seat, occupant) in state.game.seats().zip(seats) {
        if let Some(occupant) = occupant {
            let name = state.game.lineup[seat].given_name.clone();
            sit(&mut state.game.lineup, seat, occupant, &name, first.by == you);
        }
    }
    state.game.pass_while_blocked();
    Ok(state)
}

pub fn apply(state: &mut State, entry: &Entry, time: Moment) {
    state.length += 1;
    state.news = news_of_seats(state, entry).or(state.news);
    state.seats.apply(entry);
    if let Event::Sit { seat: chair, .. } | Event::Vacate(chair) = entry.event
        && let Some(reseated) = state.seat_of(chair)
    {
        let lineup = &mut state.game.lineup;
        if let Event::Sit { occupant, .. } = &entry.event {
            sit(lineup, reseated, occupant, &Name::default(), entry.by == state.you);
        } else {
            // The name stays, so that whoever is coming back can find their chair.
            lineup.reseat(reseated, &lineup[reseated].given_name.clone(), Control::Friend);
        }
        state.reseated_at[chair] = state.length;
        state.timeouts[chair] = 0;
    } else if let Some(action) = Action::of(&entry.event) {
        perform(state, entry.by, &action, time);
    }
    settle_offer(state);
    keep_time(state, time.running_ms);
}

/// The clock runs for a person, once every seat is taken and the first move is made.
fn keep_time(state: &mut State, now: u64) {
    let has_moved = state.moved_at == state.length;
    let is_new_question = state.offer.as_ref().is_some_and(|offer| offer.at + 1 == state.length);
    if has_moved || is_new_question || state.reseated_at.contains(&state.length) {
        state.waiting_since = now;
    }
    if has_moved {
        state.reactors.clear();
    }
    let Some(mut clock) = state.clock else { return };
    let is_under_way = state.moved_at > state.dealt_at && state.open_seats().is_empty() && !state.game.is_over();
    if has_moved {
        clock.reset();
    }
    clock.set_running(
        is_under_way && !clock.is_paused && state.computer_for(state.game.position().to_move()).is_none(),
        now,
    );
    state.clock = Some(clock);
}

/// A time at which a timeout counts, for trying out what the relay has yet to give a time.
fn time_up(state: &State) -> Moment {
    Moment::new(state.clock.and_then(|clock| clock.deadline()).unwrap_or_default(), 0)
}

/// The state as it would be if this page appended `event` now.
pub fn after(state: &State, event: Event) -> State {
    let mut after = state.clone();
    apply(&mut after, &Entry { by: state.you, event }, time_up(state));
    after
}

/// Whether `action` would count if this page appended it now.
pub fn allows(state: &State, action: &Action) -> bool {
    perform(&mut state.clone(), state.you, action, time_up(state))
}

/// It must be asked before the entry is applied.
fn news_of_seats(state: &State, entry: &Entry) -> Option<News> {
    let (Event::Sit { seat: chair, .. } | Event::Vacate(chair)) = entry.event else { return None };
    let seat = state.seat_of(chair)?;
    match (&entry.event, state.place(seat)) {
        (Event::Vacate(_), place) => Some(News::Freed(entry.by, place.holder().filter(|&holder| holder != entry.by)?)),
        (_, Place::Lent(_)) => {
            let moves = state.moves_of(seat);
            let stood_in = moves.iter().rev().take_while(|turn| state.computer_turns.contains(turn)).count();
            (stood_in > 0).then_some(News::Back(seat, stood_in))
        }
        _ => None,
    }
}

/// Gives whether the action counts. If not, nothing is changed.
fn perform(state: &mut State, author: Author, action: &Action, time: Moment) -> bool {
    if !state.seats.is_seated(author) {
        return false;
    }
    let (mover, is_over) = (state.game.position().to_move(), state.game.is_over());
    let has_agreed = state.offer.as_ref().is_some_and(|offer| offer.agreed.contains(&author));
    match action {
        Action::Move(written) if state.plays(author, mover) => {
            if !play(state, written) {
                return false;
            }
            state.news = None;
            state.timeouts[state.game.chair_of(mover)] = 0;
            state.last_move = Some((mover, time));
            state.reaction.take_if(|_| author == state.you);
        }
        Action::Computer(written) if state.computer_for(mover).is_some() && !state.is_held_by_offer() && !is_over => {
            return play_by_computer(state, written);
        }
        Action::Timeout(written) if state.clock.is_some_and(|clock| clock.is_out_at(time.running_ms)) => {
            if !play_by_computer(state, written) {
                return false;
            }
            state.timeouts[state.game.chair_of(mover)] += 1;
            state.news = Some(News::TimedOut(mover));
        }
        Action::Pause if state.clock.is_some() && !state.is_paused() && !is_over => {
            return ask_or_agree(state, author, Proposal::Pause);
        }
        Action::Resume if state.is_paused() => {
            set_paused(state, false);
            state.news = Some(News::Resumed(author));
            state.waiting_since = time.running_ms;
        }
        &Action::React(reaction) if state.reactors.iter().filter(|&&by| by == author).count() < MOST_REACTIONS => {
            state.reactors.push(author);
            state.reaction = Some((state.length - 1, author, reaction));
        }
        Action::Takeback if state.offer.is_none() => {
            let Some(kept) = state.before_last_move(author) else { return false };
            return ask_or_agree(state, author, Proposal::Takeback(kept));
        }
        Action::Rematch if is_over => return ask_or_agree(state, author, Proposal::Rematch),
        Action::PlayOn if result::can_play_on(&state.game) => return ask_or_agree(state, author, Proposal::PlayOn),
        Action::Agree if state.is_awaiting(author) => {
            if let Some(offer) = &mut state.offer {
                offer.agreed.push(author);
            }
        }
        Action::Decline if has_agreed || state.is_awaiting(author) => {
            state.news = state.offer.take().filter(|offer| offer.by != author).map(|_| News::Declined(author));
        }
        &Action::AllowHints(is_allowed) if state.may_switch_hints(author) && is_allowed != state.allows_hints => {
            state.allows_hints = is_allowed;
            state.news = Some(News::Hints(is_allowed));
        }
        Action::Hint if !state.game.aids.hints => state.game.aids.hints = true,
        &Action::Resign(chair) => {
            let Some(seat) = state.seat_of(chair).filter(|&seat| state.plays(author, seat)) else { return false };
            state.game.resign(seat);
            state.offer = None;
            state.news = Some(News::Resigned(seat));
        }
        _ => return false,
    }
    true
}

fn play_by_computer(state: &mut State, written: &WrittenMove) -> bool {
    let (turn, mover) = (state.game.history.turns().len(), state.game.position().to_move());
    let is_legal = play(state, written);
    if is_legal {
        state.computer_turns.push(turn);
        state.stand_in_turns.extend((!state.game.lineup[mover].control.is_computer()).then_some(turn));
    }
    is_legal
}

/// A move declines any offer but a pause.
fn play(state: &mut State, written: &WrittenMove) -> bool {
    let is_legal = state.game.history.play(written).is_ok();
    if is_legal {
        state.game.pass_while_blocked();
        state.moved_at = state.length;
        state.offer.take_if(|offer| offer.proposal != Proposal::Pause);
    }
    is_legal
}

fn sit(lineup: &mut Lineup, seat: Seat, occupant: &Occupant, computers_name: &Name, is_yours: bool) {
    match occupant {
        Occupant::Person(name) => {
            lineup.reseat(seat, &Name::shortened(name), if is_yours { Control::Human } else { Control::Friend });
        }
        Occupant::Computer(level) => {
            lineup.reseat(seat, computers_name, Control::Computer(level.parse().unwrap_or(STAND_IN)));
        }
        _ => {}
    }
}
