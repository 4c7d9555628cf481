use leptos::{ev, prelude::*};
use sternhalma_client::{
    app::{Input, Remedy},
    game::MAX_NAME_CHARS,
    room::Room,
    view::{
        Message,
        room::{Lobby, Prompt},
    },
};

use super::{chairs::Chairs, hints::HintSwitch, house_rules::RulesForGuests, invitation::Invitation};
use crate::{
    browser::Store,
    screens::{icon::Icon, notify_switch::NotifySwitch, sheets::Sheet},
    words::{say, say_any},
};

/// Lies over the side panels, or over the board on a small screen.
#[component]
pub fn LobbyCard(store: Store, is_open: RwSignal<bool>, sheet: RwSignal<Option<Sheet>>) -> impl IntoView {
    let lobby = store.select_on_screen(|app| Lobby::of(app.session().room()?))?;
    open_and_close(store, lobby, is_open);
    let can_join = move || lobby.with(|lobby| lobby.has_open_seat && !lobby.is_seated);
    let is_watching = move || lobby.with(|lobby| !lobby.has_open_seat && !lobby.is_seated);
    let advice =
        move || say(if lobby.read().is_deserted { Message::SeatsTakenAndDeserted } else { Message::SeatsTaken });
    let play_here = move |_| store.send(Input::Remedy(Remedy::PlayHere));
    let is_saved = store.select(|app| app.session().storage_fault().is_none());
    let has_moves = store.select(|app| !app.session().game().position().is_start());
    Some(view! {
        <section class="card lobby" aria-label=say(Message::Room) hidden=move || !is_open.get()>
            <header>
                <h2>{move || say(&lobby.read().headline)}</h2>
                <small>{move || say(&lobby.read().rules)}</small>
                <button class="icon-button" aria-label=say(Message::SeeTheBoard) on:click=move |_| is_open.set(false)>
                    <Icon name="close" />
                </button>
            </header>
            <JoinForm store lobby attr:hidden=move || !can_join() />
            <p role="alert" hidden=move || !lobby.read().is_choosing_seat>{say(Message::WhichSeat)}</p>
            <div class="watching" hidden=move || !is_watching()>
                <p>{advice}</p>
                <button class="button" hidden=move || !lobby.read().is_deserted on:click=play_here>{say(Message::PlayHere)}</button>
                <button class="button primary" on:click=move |_| is_open.set(false)>{say(Message::Watch)}</button>
            </div>
            <div class="seating scrolls" tabindex="0">
                <RulesForGuests store lobby />
                <Invitation store lobby />
                <p class="pairings" hidden=move || lobby.read().pairings.is_none()>{move || say_any(lobby.read().pairings.as_ref())}</p>
                <Chairs store lobby is_lobby_open=is_open />
                <HintSwitch store lobby />
                <NotifySwitch store attr:hidden=move || !lobby.read().is_seated />
                <button class="button" hidden=move || !lobby.read().is_seated on:click=move |_| sheet.set(Some(Sheet::SeatLink))>
                    {say(Message::MoveMySeat)}
                </button>
                <button class="button" hidden=move || !has_moves.get() on:click=move |_| sheet.set(Some(Sheet::Share))>
                    {say(Message::ShareGame)}
                </button>
            </div>
            <footer>
                <small class=move || if lobby.read().is_connected { "light online" } else { "light away" }>
                    {move || say(&lobby.read().connection)}
                </small>
                <button class="button" hidden=move || lobby.read().is_connected on:click=play_here>{say(Message::PlayHere)}</button>
            </footer>
            <p class="warning" hidden=is_saved>{say(Message::RoomUnsaved)}</p>
        </section>
    })
}

/// The card opens and closes by itself as seats do, and makes way for a question and for the result.
fn open_and_close(store: Store, lobby: Memo<Lobby>, is_open: RwSignal<bool>) {
    Effect::new(move |earlier: Option<(bool, bool)>| {
        let now @ (has_open_seat, is_seated) = lobby.with(|lobby| (lobby.has_open_seat, lobby.is_seated));
        if earlier != Some(now) {
            // A newcomer who finds every seat taken is told so.
            let is_new_watcher = !is_seated && earlier.is_none_or(|(_, was_seated)| was_seated);
            let is_asked = store.peek(|app| app.session().room().is_some_and(Room::is_asked));
            is_open.set((has_open_seat || is_new_watcher) && !is_asked);
        }
        now
    });
    let news =
        store.select(|app| (app.session().room().and_then(Prompt::offer).is_some(), app.session().game().is_over()));
    Effect::new(move || {
        if news.get() != (false, false) && lobby.read_untracked().is_seated {
            is_open.set(false);
        }
    });
}

#[component]
fn JoinForm(store: Store, lobby: Memo<Lobby>) -> impl IntoView {
    let name = move || store.peek(|app| app.settings().guest_name.clone());
    let join = move |event: ev::SubmitEvent| {
        event.prevent_default();
        store.send(Input::Join(name()));
    };
    view! {
        <form class="join" on:submit=join>
            <input
                type="text"
                aria-label=say(Message::YourName)
                placeholder=say(Message::YourName)
                maxlength=MAX_NAME_CHARS
                autocomplete="nickname"
                spellcheck="false"
                value=name()
                on:input=move |event| store.change_settings(|settings| settings.guest_name = event_target_value(&event))
            />
            <button class="button primary" disabled=move || lobby.read().is_joining>{say(Message::Join)}</button>
        </form>
    }
}
