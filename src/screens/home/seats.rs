//! The fields that say who plays a new game.

use leptos::{ev, prelude::*};
use sternhalma_ai::{Rung, Strength};
use sternhalma_client::{
    formats::{Door, Seating},
    game::{Colour, Control, MAX_NAME_CHARS},
    view::{Message, doors, label},
};
use sternhalma_rules::HeadStart;

use super::pace::pace_fields;
use crate::{
    board::MarbleIcon,
    browser::{Store, shell},
    screens::choice::{Choice, Options, Segments},
    words::{say, say_any},
};

/// The seating behind one door.
#[derive(Clone, Copy)]
pub struct Seats {
    pub store: Store,
    pub door: Door,
}

impl Seats {
    /// `read` and `change` are also given the index of the player that the field is about.
    fn field(
        self,
        player: usize,
        read: fn(&Seating, usize) -> Options,
        change: fn(&mut Seating, usize, usize),
    ) -> (Memo<Options>, Callback<usize>) {
        let options = self.store.select(move |app| read(&app.settings().seating(self.door), player));
        (options, Callback::new(move |option| self.change(|seating| change(seating, player, option))))
    }

    fn change(self, change: impl FnOnce(&mut Seating)) {
        self.store.change_settings(|settings| change(&mut settings.doors[self.door]));
    }

    fn colour(self, player: usize) -> (Memo<Options>, Callback<usize>) {
        self.field(
            player,
            |seating, player| Options::of(&Colour::ALL, seating.player(player).colour, label::colour),
            |seating, player, option| seating.set_colour(player, Colour::ALL[option]),
        )
    }
}

pub fn seat_fields(seats: Seats) -> Vec<AnyView> {
    let mut fields = match seats.door {
        Door::Computer => vec![level(seats), count(seats), own_colour(seats), own_name(seats)],
        Door::Device => vec![count(seats), lineup(seats)],
        Door::Friends => {
            vec![count(seats), own_colour(seats), own_name(seats), other_seats(seats), pace_fields(seats.store)]
        }
    };
    fields.extend([pairings(seats), starter(seats), head_start(seats)]);
    fields
}

fn level(seats: Seats) -> AnyView {
    let (options, on_change) = seats.field(
        1,
        |seating, rival| {
            Options::of(&Strength::PLAIN.map(Control::Computer), seating.player(rival).control, label::short_control)
        },
        |seating, _, option| seating.set_level(Strength::PLAIN[option]),
    );
    let (rungs, seat_rung) = seats.field(
        1,
        |seating, rival| {
            let words = |rung: Option<Rung>| {
                rung.map_or(Message::verbatim("—"), |rung| {
                    label::short_control(Control::Computer(Strength::Rung(rung)))
                })
            };
            Options::of(
                &[None].into_iter().chain(Rung::all().map(Some)).collect::<Vec<_>>(),
                seating.player(rival).control.rung(),
                words,
            )
        },
        |seating, _, option| seating.set_level(Rung::new(option as u8).map_or(Strength::Easy, Strength::Rung)),
    );
    view! {
        <Segments label=Message::Level options on_change />
        <label class="field">
            <span>{say(Message::FromTheLadder)}</span>
            <Choice label=Message::FromTheLadder options=rungs on_change=seat_rung />
        </label>
    }
    .into_any()
}

/// Only the numbers who can play the chosen way.
fn count(seats: Seats) -> AnyView {
    let counts = seats.store.select(|app| app.settings().player_counts());
    let segments = move || {
        let all = StoredValue::new(counts.get());
        let options = seats.store.select(move |app| {
            let chosen = app.settings().seating(seats.door).players();
            Options::of(&all.read_value(), chosen, |players| Message::PlayerCount { count: players.count() })
        });
        let on_change = move |option: usize| seats.change(|seating| seating.set_players(all.read_value()[option]));
        let face = move |option: usize| all.read_value()[option].count().to_string().into_any();
        view! { <Segments label=Message::Players options on_change face /> }
    };
    segments.into_any()
}

fn pairings(seats: Seats) -> AnyView {
    let pairings = seats.store.select(move |app| doors::pairings(app.settings(), seats.door));
    view! { <p class="pairings" hidden=move || pairings.read().is_none()>{move || say_any(pairings.get())}</p> }
        .into_any()
}

fn own_colour(seats: Seats) -> AnyView {
    let (options, on_change) = seats.colour(0);
    let face = |option: usize| view! { <MarbleIcon colour=Colour::ALL[option] /> }.into_any();
    view! { <Segments label=Message::YourColour options on_change face /> }.into_any()
}

fn own_name(seats: Seats) -> AnyView {
    view! { <label class="field"><span>{say(Message::YourName)}</span>{name(seats, 0, |_| Message::YourName)}</label> }
        .into_any()
}

fn lineup(seats: Seats) -> AnyView {
    let count = seats.store.select(move |app| app.settings().seating(seats.door).lineup().len());
    let row = move |player: usize| {
        let colour = seats.store.select(move |app| app.settings().doors[seats.door].player(player).colour);
        let (colours, recolour) = seats.colour(player);
        let (options, on_change) = seats.field(
            player,
            |seating, player| Options::of(&Control::local(), seating.player(player).control, label::short_control),
            |seating, player, option| seating.set_control(player, Control::local()[option]),
        );
        let who_plays = Signal::derive(move || Message::WhoPlays { colour: Box::new(label::colour(colour.get())) });
        view! {
            <span class="swatch">
                <MarbleIcon colour />
                <Choice label=Message::ColourOfPlayer { number: player + 1 } options=colours on_change=recolour />
            </span>
            {name(seats, player, |colour| Message::NameOfColour { colour })}
            <Choice label=who_plays options on_change />
        }
    };
    view! { <div class="lineup">{move || (0..count.get()).map(row).collect_view()}</div> }.into_any()
}

/// Who is to have each of a room's other seats.
fn other_seats(seats: Seats) -> AnyView {
    fn controls() -> Vec<Control> {
        [vec![Control::Friend], Control::local()].concat()
    }
    let count = seats.store.select(move |app| app.settings().seating(seats.door).lineup().len());
    let row = move |player: usize| {
        let colour = seats.store.select(move |app| app.settings().doors[seats.door].player(player).colour);
        let (options, on_change) = seats.field(
            player,
            |seating, player| Options::of(&controls(), seating.player(player).control, doors::seat_in_room),
            |seating, player, option| seating.set_control(player, controls()[option]),
        );
        let who_plays = Signal::derive(move || Message::WhoPlays { colour: Box::new(label::colour(colour.get())) });
        view! { <div><MarbleIcon colour /><Choice label=who_plays options on_change /></div> }
    };
    view! {
        <div class="field">
            <span>{say(Message::Seats)}</span>
            <div class="other-seats">{move || (1..count.get()).map(row).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// `words` name the field, given the player's colour.
fn name(seats: Seats, player: usize, words: fn(Box<Message>) -> Message) -> impl IntoView {
    let seated = seats.store.select(move |app| app.settings().doors[seats.door].player(player).clone());
    // Enter would start the game before the other choices are made.
    let go_on = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !shell::is_composing(&event) {
            event.prevent_default();
            if !shell::focus(".lineup input:focus ~ input") {
                shell::focus(".setup .primary");
            }
        }
    };
    view! {
        <input
            type="text"
            aria-label=move || say(words(Box::new(label::colour(seated.read().colour))))
            placeholder=move || say(label::colour(seated.read().colour))
            maxlength=MAX_NAME_CHARS
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="next"
            prop:value=move || String::from(seated.get().given_name)
            on:keydown=go_on
            on:input=move |event| seats.change(|seating| seating.set_name(player, &event_target_value(&event)))
        />
    }
}

fn starter(seats: Seats) -> AnyView {
    let choice = one_of_the_players(seats, Message::WhoStarts, doors::starters, |seating| &mut seating.starter);
    view! { <label class="field"><span>{say(Message::WhoStarts)}</span>{choice}</label> }.into_any()
}

fn head_start(seats: Seats) -> AnyView {
    let who =
        one_of_the_players(seats, Message::HeadStart, doors::head_starters, |seating| &mut seating.head_start_for);
    let is_given = seats.store.select(move |app| app.settings().seating(seats.door).head_start_for.is_some());
    let (options, on_change) = seats.field(
        0,
        |seating, _| {
            Options::of(HeadStart::ALL, seating.head_start(), |size| Message::HeadStartRows {
                rows: size.rows().into(),
            })
        },
        |seating, _, option| seating.set_head_start(HeadStart::ALL[option]),
    );
    view! {
        <div class="field"><span>{say(Message::HeadStart)}</span>{who}</div>
        <div class="field" hidden=move || !is_given.get()>
            <span>{say(Message::HeadStartSize)}</span><Choice label=Message::HeadStartSize options on_change />
        </div>
    }
    .into_any()
}

/// Each answer to a question about the players, with the player's index if it is one of them.
type Answers = fn(Door, &Seating) -> Vec<(Option<usize>, Message)>;

fn one_of_the_players(
    seats: Seats,
    label: Message,
    answers: Answers,
    chosen: fn(&mut Seating) -> &mut Option<usize>,
) -> impl IntoView {
    let options = seats.store.select(move |app| {
        let mut seating = app.settings().seating(seats.door);
        Options::named(answers(seats.door, &seating), *chosen(&mut seating))
    });
    let on_change = move |option: usize| {
        let (answer, _) =
            seats.store.peek(|app| answers(seats.door, &app.settings().seating(seats.door))).swap_remove(option);
        seats.change(|seating| *chosen(seating) = answer);
    };
    view! { <Choice label options on_change /> }
}
