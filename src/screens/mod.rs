//! One file or folder for each thing a player sees.

mod broken_link;
mod choice;
mod confirm;
mod game;
mod home;
mod how_to_play;
mod icon;
mod speed_choice;
mod unfinished;

use leptos::prelude::*;

use self::{broken_link::BrokenLink, game::GameScreen, home::Home, how_to_play::HowToPlay};
use crate::{
    browser::{App, Screen},
    session::sentence,
};

#[component]
pub fn Root() -> impl IntoView {
    let app = App::start();
    move || match app.screen() {
        Screen::Home => view! { <Home app /> }.into_any(),
        Screen::Rules => view! { <HowToPlay app /> }.into_any(),
        Screen::Game => view! { <GameScreen app /> }.into_any(),
        Screen::Broken(error) => view! { <BrokenLink app cause=sentence(&error.to_string()) /> }.into_any(),
    }
}
