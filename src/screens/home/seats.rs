//! The fields that say who plays a new game.

use leptos::{ev, prelude::*};
use sternhalma_ai::Level;
use sternhalma_client::{
    formats::{Door, Seating},
    game::{Colour, Control, MAX_NAME_CHARS},
    view::{Message, doors, label},
};
use sternhalma_rules::Players;

use crate::{
    board::MarbleIcon,
    browser::{Store, shell},
    screens::choice::{Choice, Options, Segments},
    words::say,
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
        let options = self.store.select(move |app| read(&app.settings().doors[self.door], player));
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
        Door::Friends => vec![count(seats), own_colour(seats), own_name(seats)],
    };
    fields.push(starter(seats));
    fields
}

fn level(seats: Seats) -> AnyView {
    let (options, on_change) = seats.field(
        1,
        |seating, rival| {
            Options::of(&Level::ALL.map(Control::Computer), seating.player(rival).control, label::short_control)
        },
        |seating, _, option| seating.set_level(Level::ALL[option]),
    );
    view! { <Segments label=Message::Level options on_change /> }.into_any()
}

fn count(seats: Seats) -> AnyView {
    let (options, on_change) = seats.field(
        0,
        |seating, _| {
            Options::of(&Players::ALL, seating.players(), |players| Message::PlayerCount { count: players.count() })
        },
        |seating, _, option| seating.set_players(Players::ALL[option]),
    );
    let face = |option: usize| Players::ALL[option].count().to_string().into_any();
    view! { <Segments label=Message::Players options on_change face /> }.into_any()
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
    let count = seats.store.select(move |app| app.settings().doors[seats.door].lineup().len());
    let row = move |player: usize| {
        let colour = seats.store.select(move |app| app.settings().doors[seats.door].player(player).colour);
        let (colours, recolour) = seats.colour(player);
        let (options, on_change) = seats.field(
            player,
            |seating, player| Options::of(&Control::LOCAL, seating.player(player).control, label::short_control),
            |seating, player, option| seating.set_control(player, Control::LOCAL[option]),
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
    let options = seats.store.select(move |app| {
        let seating = &app.settings().doors[seats.door];
        Options::named(doors::starters(seats.door, seating), seating.starter)
    });
    let on_change = move |option: usize| {
        seats.change(|seating| seating.starter = doors::starters(seats.door, seating).swap_remove(option).0);
    };
    view! {
        <label class="field"><span>{say(Message::WhoStarts)}</span><Choice label=Message::WhoStarts options on_change /></label>
    }
    .into_any()
}
