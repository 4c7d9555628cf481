use leptos::prelude::*;

use crate::{
    browser::App,
    screens::{icon::Icon, room::RoomTools, sheets::Sheet},
    session::Input,
};

#[component]
pub fn Controls(
    app: App,
    sheet: RwSignal<Option<Sheet>>,
    /// In a room, whether its lobby is open.
    lobby: Option<RwSignal<bool>>,
) -> impl IntoView {
    let session = app.session();
    let has_people = Memo::new(move |_| session.read().table().humans().next().is_some());
    let has_hints = Memo::new(move |_| session.read().has_hints());
    let is_paused = Memo::new(move |_| session.read().is_paused());
    let tool = move |icon: &'static str, words: &'static str, input: Input, is_usable: Signal<bool>| {
        view! {
            <button class="tool" disabled=move || !is_usable.get() on:click=move |_| app.send(input.clone())>
                <Icon name=icon />
                {words}
            </button>
        }
    };
    // A table of computers has no decisions to go back to, but whoever watches may want a look.
    let flow = move || {
        let goes_on = Signal::derive(move || !session.read().table().is_over());
        let undo = || tool("undo", "Undo", Input::Undo, Signal::derive(move || session.read().can_undo()));
        match (has_people.get(), is_paused.get()) {
            _ if lobby.is_some() => vec![undo()],
            (true, _) => {
                vec![undo(), tool("redo", "Redo", Input::Redo, Signal::derive(move || session.read().can_redo()))]
            }
            (false, true) => vec![tool("play", "Resume", Input::Resume, goes_on)],
            (false, false) => vec![tool("pause", "Pause", Input::Pause, goes_on)],
        }
    };
    let opener = move |icon: &'static str, words: &'static str, opened: Sheet| {
        view! { <button class="tool" on:click=move |_| sheet.set(Some(opened))><Icon name=icon />{words}</button> }
    };
    // On a table they lie where hands do, so they are put away once play goes on.
    let is_put_away = RwSignal::new(session.read_untracked().is_table_mode());
    Effect::new(move || {
        let (is_table_mode, is_holding) = session.with(|session| (session.is_table_mode(), session.is_holding()));
        is_put_away.maybe_update(|is_put_away| {
            let now = is_table_mode && (*is_put_away || is_holding);
            std::mem::replace(is_put_away, now) != now
        });
    });
    view! {
        <nav class=move || if is_put_away.get() { "controls put-away" } else { "controls" } aria-label="Game">
            <button class="tool menu" on:click=move |_| is_put_away.set(false)><Icon name="games" />"Menu"</button>
            {flow}
            {move || has_hints.get().then(|| tool("hint", "Hint", Input::Hint, Signal::derive(move || session.read().can_hint())))}
            {lobby.map(|is_lobby_open| view! { <RoomTools app is_lobby_open /> })}
            {lobby.is_none().then(|| opener("share", "Share", Sheet::Share))}
            {opener("options", "Options", Sheet::Options)}
            <a class="tool" href="#/rules"><Icon name="help" />"Rules"</a>
            <button class="tool" on:click=move |_| app.ask_for_home()><Icon name="new" />"New game"</button>
        </nav>
    }
}
