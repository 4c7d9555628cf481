//! The first screen: the last kind of game at one tap, three doors, and what else there is to do.

use leptos::prelude::*;
use sternhalma_client::{
    app::Destination,
    formats::{Door, link},
    view::{Message, Scene, doors, ladder, library, study},
};

use super::under_way::UnderWay;
use crate::{
    board::Board,
    browser::{Store, clock::today},
    screens::{
        heading::Heading,
        icon::Icon,
        language_button::LanguageButton,
        sheets::{Sheet, Sheets},
        study::{daily_puzzle, puzzle_link},
    },
    words::{say, say_any},
};

#[component]
pub fn Home(store: Store) -> impl IntoView {
    let library = store.peek(|app| app.library().cloned())?;
    let preview = store.select(|app| Scene::picture(&app.settings().deal(app.settings().doors.last, 0)));
    let (warning, daily, sheet) = (library::warning(&library), daily_puzzle(), RwSignal::new(None));
    let games = store.select_on_screen(|app| app.library().map(library::under_way))?;
    let unfinished = store.select_on_screen(|app| app.library().map(library::unfinished))?;
    let standing = store.select(|app| ladder::standing(app.ladder().rating()));
    let streak = Signal::derive(move || daily.with(|_| store.watch(|app| study::streak(app.progress(), today()))));
    Some(view! {
        <main class="home">
            <header>
                <Heading words=Message::Title />
                <LanguageButton store />
                <button class="icon-button" aria-label=say(Message::Options) on:click=move |_| sheet.set(Some(Sheet::Preferences))>
                    <Icon name="options" />
                </button>
            </header>
            <div class="stage"><Board scene=preview description=Message::BoardForNewGame /></div>
            {move || view! { <UnderWay store games=games.get() /> }}
            <div class="side">
                <p class="warning" hidden=warning.is_none()>{say_any(warning.as_ref())}</p>
                <QuickStart store is_newcomer=library.is_unused sheet />
                <div class="doors">{Door::ALL.map(door)}</div>
                <nav class="card places">
                    {place("#/join".into(), "join", &Message::JoinAGame)}
                    {entrance("place", "#/ladder".into(), "ladder", &Message::Ladder, standing.into())}
                    {entrance("place", "#/analysis".into(), "analysis", &Message::AnalysisBoard, None.into())}
                    {entrance("place", Signal::derive(move || puzzle_link(&daily.get())), "puzzle", &Message::PuzzleOfTheDay, streak)}
                    {place("#/learn".into(), "hint", &Message::Lesson)}
                    {entrance("place", "#/games".into(), "games", &Message::MyGames, unfinished.into())}
                    {place("#/puzzles".into(), "puzzles", &Message::Puzzles)}
                    {place("#/tips".into(), "review", &Message::Tips)}
                    {place("#/rules".into(), "help", &Message::HowToPlay)}
                </nav>
            </div>
        </main>
        <Sheets store showing=sheet />
    })
}

#[component]
fn QuickStart(store: Store, is_newcomer: bool, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let last = store.select(|app| app.settings().doors.last);
    let summary = store.select(|app| doors::quick_start(app.settings()));
    let is_declined = store.select(|app| app.settings().knows_the_rules);
    let decline = move |_| store.change_settings(|settings| settings.knows_the_rules = true);
    view! {
        <div class="card quick-start">
            <p class="who" id="next-game">
                <b>{move || say(&summary.read().0)}</b><small>{move || say(&summary.read().1)}</small>
            </p>
            <button class="choose-way" on:click=move |_| sheet.set(Some(Sheet::Ways))>{say(Message::WaysToPlay)}</button>
            <button class="button primary" aria-describedby="next-game" on:click=move |_| store.go(Destination::NewGame(last.get_untracked()))>
                {move || say(doors::start(last.get()))}
            </button>
            <p class="offer" hidden=move || !is_newcomer || is_declined.get()>
                <a href="#/learn">{say(Message::LessonOffer)}</a>
                <button class="icon-button" aria-label=say(Message::DeclineLesson) on:click=decline><Icon name="close" /></button>
            </p>
        </div>
    }
}

fn door(door: Door) -> impl IntoView {
    let icon = match door {
        Door::Computer => "computer",
        Door::Device => "device",
        Door::Friends => "room",
    };
    entrance("card door", link::setup(door).into(), icon, &doors::name(door), Some(doors::purpose(door)).into())
}

fn place(href: Signal<String>, icon: &'static str, name: &Message) -> impl IntoView + use<> {
    entrance("place", href, icon, name, None.into())
}

fn entrance(
    class: &'static str,
    href: Signal<String>,
    icon: &'static str,
    name: &Message,
    note: Signal<Option<Message>>,
) -> impl IntoView + use<> {
    let name = say(name);
    view! { <a class=class href=href><Icon name=icon /><span class="who"><b>{name}</b><small prop:textContent=move || say_any(note.get()) /></span></a> }
}
