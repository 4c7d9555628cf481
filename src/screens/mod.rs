//! One file or folder for each thing a player sees.

mod broken_link;
mod choice;
mod confirm;
mod game;
mod home;
mod how_to_play;
mod icon;
mod room;
mod speed_choice;
mod unfinished;

use leptos::prelude::*;

use self::{broken_link::BrokenLink, game::GameScreen, home::Home, how_to_play::HowToPlay, room::Interrupted};
use crate::{
    browser::{App, Screen},
    session::sentence,
};

#[component]
pub fn Root() -> impl IntoView {
    let app = App::start();
    let session = app.session();
    let title = document().title();
    let summons = Memo::new(move |_| session.read().summons());
    Effect::new(move || {
        document().set_title(&summons.get().map_or_else(|| title.clone(), |summons| format!("● {summons} · {title}")));
    });

    // The game screen is built afresh for each room.
    let room = Memo::new(move |_| session.read().room().map(|room| (room.id(), room.interruption())));
    move || match app.screen() {
        Screen::Home => view! { <Home app /> }.into_any(),
        Screen::Rules => view! { <HowToPlay app /> }.into_any(),
        Screen::Game => match room.get() {
            Some((_, Some(interruption))) => view! { <Interrupted app interruption /> }.into_any(),
            room => view! { <GameScreen app is_room=room.is_some() /> }.into_any(),
        },
        Screen::Broken(error) => view! { <BrokenLink app cause=sentence(&error.to_string()) /> }.into_any(),
    }
}
