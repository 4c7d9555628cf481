use leptos::{either::Either, prelude::*};
use sternhalma_client::{
    app::{App, Screen, Topic},
    view::{self, errors, room::Interruption},
};

use super::{
    broken_link::{BrokenLink, Remainder},
    game::GameScreen,
    home::{Home, Setup},
    how_to_play::HowToPlay,
    join::Join,
    ladder::LadderPage,
    my_games::{ImportDraft, MyGames},
    room::{Interrupted, Request},
    sheets::Version,
    study::{AnalysisPage, Crossing, Lesson, PuzzleList, PuzzlePage, ReviewPage, TipPage},
};
use crate::{
    browser::{self, Store, shell},
    words::{say, track_language},
};

#[component]
pub fn Root(version: &'static str) -> impl IntoView {
    let store = Store::start();
    browser::listen(store);
    provide_context(Version(version));
    let title = store.select(view::notices::title);
    Effect::new(move || {
        track_language();
        document().set_title(&say(title.get()));
    });

    let theme = store.select(|app| app.settings().preferences.theme);
    Effect::new(move || shell::show_theme(theme.get().into()));

    let screens_shown = store.select(App::screens_shown);
    let draft = ImportDraft::default();
    provide_context(draft);
    let start_afresh = move |_: &_, _: Option<&_>, _| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        draft.0.set_value(String::new());
    };
    Effect::watch(move || screens_shown.get(), start_afresh, false);

    // The game screen is built afresh for each room.
    let identity = store.select(|app| {
        let room = app.session().room().filter(|_| matches!(app.screen(), Screen::Game));
        (app.screens_shown(), room.map(|room| (room.id(), Interruption::of(room))))
    });
    let mut is_odd = false;
    let screen = move || {
        track_language();
        let screen = match identity.get().1 {
            Some((_, Some(interruption))) => view! { <Interrupted store interruption /> }.into_any(),
            room => draw(store, store.peek(|app| app.screen().clone()), room.is_some()),
        };
        // Leptos would patch a screen into one of the same shape, and keep list items that read disposed signals.
        is_odd = !is_odd;
        if is_odd { Either::Left(screen) } else { Either::Right(screen) }
    };
    let request = move || {
        track_language();
        view! { <Request store /> }
    };
    view! { {screen}{request} }
}

fn draw(store: Store, screen: Screen, is_room: bool) -> AnyView {
    match screen {
        Screen::Home(_) => view! { <Home store /> }.into_any(),
        Screen::Setup(door) => view! { <Setup store door /> }.into_any(),
        Screen::Join(_) => view! { <Join store /> }.into_any(),
        Screen::Rules => view! { <HowToPlay store /> }.into_any(),
        Screen::Games(_) => view! { <MyGames store /> }.into_any(),
        Screen::Game => view! { <GameScreen store is_room /> }.into_any(),
        Screen::Puzzles => view! { <PuzzleList store /> }.into_any(),
        Screen::Study(study) => match study.topic {
            Topic::Chapter(_) => view! { <Lesson store /> }.into_any(),
            Topic::Tip(tip) => view! { <TipPage store tip /> }.into_any(),
            Topic::Puzzle(puzzle, was_solved) => view! { <PuzzlePage store puzzle was_solved /> }.into_any(),
            Topic::Crossing => view! { <Crossing store /> }.into_any(),
        },
        Screen::Review(_) => view! { <ReviewPage store /> }.into_any(),
        Screen::Ladder => view! { <LadderPage store /> }.into_any(),
        Screen::Analysis(_) => view! { <AnalysisPage store /> }.into_any(),
        Screen::Broken(error) => {
            let link = error.remainder().map(str::to_owned);
            view! { <BrokenLink store cause=errors::link(error)><Remainder link /></BrokenLink> }.into_any()
        }
        Screen::Missing(kind, name) => {
            let (cause, words, link) = errors::missing(kind, name);
            view! { <BrokenLink store cause><a class="button" href=link>{say(words)}</a></BrokenLink> }.into_any()
        }
    }
}
