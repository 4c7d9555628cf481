//! One file or folder for each thing a player sees.

mod broken_link;
mod choice;
mod confirm;
mod game;
mod heading;
mod home;
mod how_to_play;
mod icon;
mod later;
mod move_field;
mod my_games;
mod page_header;
mod room;
mod sheets;
mod speed_choice;
mod study;
mod switch;

use leptos::{either::Either, prelude::*};

use self::{
    broken_link::BrokenLink,
    game::GameScreen,
    home::Home,
    later::{DownloadFailure, Later, Part},
    room::Interrupted,
};
use crate::{
    browser::{App, SETTLING_TIME, Screen},
    session::sentence,
};

#[component]
pub fn Root(version: &'static str) -> impl IntoView {
    let app = App::start(version);
    set_timeout(move || later::fetch(app), SETTLING_TIME);
    let session = app.session();
    let title = document().title();
    let summons = Memo::new(move |_| session.read().summons());
    Effect::new(move || {
        document().set_title(&summons.get().map_or_else(|| title.clone(), |summons| format!("● {summons} · {title}")));
    });

    // The game screen is built afresh for each room.
    let room = Memo::new(move |_| session.read().room().map(|room| (room.id(), room.interruption())));
    let mut is_odd = false;
    let screen = move || {
        let screen = match app.screen() {
            Screen::Home => view! { <Home app /> }.into_any(),
            Screen::Rules => view! { <Later app part=Part::HowToPlay /> }.into_any(),
            Screen::Games => view! { <Later app part=Part::MyGames /> }.into_any(),
            Screen::Study(_) => view! { <Later app part=Part::Study /> }.into_any(),
            Screen::Game => match room.get() {
                Some((_, Some(interruption))) => view! { <Interrupted app interruption /> }.into_any(),
                room => view! { <GameScreen app is_room=room.is_some() /> }.into_any(),
            },
            Screen::Broken(error) => view! { <BrokenLink app cause=sentence(&error.to_string()) /> }.into_any(),
        };
        // Leptos would patch a screen into one of the same shape, and keep list items that read disposed signals.
        is_odd = !is_odd;
        if is_odd { Either::Left(screen) } else { Either::Right(screen) }
    };
    view! { {screen}<DownloadFailure app /> }
}
