use leptos::prelude::*;
use sternhalma_client::{
    app::Destination,
    formats::link,
    play::Input,
    view::{Message, Status, doors},
};

use super::{history::return_to_game, rating::RatedTools};
use crate::{
    browser::Store,
    screens::{icon::Icon, keyboard::rescue_focus, room::RoomTools, sheets::Sheet},
    words::say,
};

#[component]
pub fn Controls(
    store: Store,
    sheet: RwSignal<Option<Sheet>>,
    /// In a room, whether its lobby is open.
    lobby: Option<RwSignal<bool>>,
) -> impl IntoView {
    let people_and_pause =
        store.select(|app| (app.session().game().lineup().humans().next().is_some(), app.session().is_paused()));
    let has_hints = store.select(|app| app.session().has_hints());
    let is_rated = store.select(|app| app.session().game().is_rating_at_stake());
    // A table of computers has no decisions to go back to, but whoever watches may want a look.
    let flow = move || match people_and_pause.get() {
        _ if lobby.is_some() || is_rated.get() => vec![tool(store, "undo", Message::Undo, Input::Undo)],
        (true, _) => {
            vec![tool(store, "undo", Message::Undo, Input::Undo), tool(store, "redo", Message::Redo, Input::Redo)]
        }
        (false, true) => vec![tool(store, "play", Message::Resume, Input::Resume)],
        (false, false) => vec![tool(store, "pause", Message::Pause, Input::Pause)],
    };
    let is_looking_back = store.select(|app| app.session().is_looking_back());
    let look_no_more = move |_| {
        return_to_game(store);
        rescue_focus();
    };
    let new_game = move |_| store.go(Destination::Link(link::setup(store.peek(doors::of))));
    let opener = move |icon: &'static str, words: Message, opened: Sheet| {
        view! { <button class="tool" on:click=move |_| sheet.set(Some(opened))><Icon name=icon />{say(words)}</button> }
    };
    // On a table they lie where hands do, so they are put away once play goes on.
    let play = store.select(|app| (app.session().is_table_mode(), Status::of(app.session()).is_holding));
    let is_put_away = RwSignal::new(play.get_untracked().0);
    Effect::new(move || {
        let (is_table_mode, is_holding) = play.get();
        if is_holding || !is_table_mode {
            is_put_away.set(is_table_mode);
        }
    });
    view! {
        <nav class="controls" class:put-away=is_put_away class:looking-back=is_looking_back aria-label=say(Message::Game)>
            <button class="tool menu" on:click=move |_| is_put_away.set(false)><Icon name="games" />{say(Message::Menu)}</button>
            <button class="button primary" hidden=move || !is_looking_back.get() on:click=look_no_more>
                {say(Message::BackToGame)}
            </button>
            {flow}
            {move || has_hints.get().then(|| tool(store, "hint", Message::Hint, Input::Hint))}
            <Show when=move || is_rated.get()><RatedTools store /></Show>
            {lobby.map(|is_lobby_open| view! { <RoomTools store is_lobby_open /> })}
            {lobby.is_none().then(|| opener("share", Message::Share, Sheet::Share))}
            {opener("options", Message::Options, Sheet::Options)}
            <a class="tool elsewhere" href="#/rules"><Icon name="help" />{say(Message::Rules)}</a>
            <button class="tool elsewhere" on:click=new_game><Icon name="new" />{say(Message::NewGame)}</button>
        </nav>
    }
}

fn tool(store: Store, icon: &'static str, words: Message, input: Input) -> impl IntoView {
    let asked = input.clone();
    let is_barred = store.select(move |app| !app.session().allows(&asked));
    view! {
        <button class=format!("tool flow {icon}") disabled=is_barred on:click=move |_| store.play(input.clone())><Icon name=icon />{say(words)}</button>
    }
}
