use leptos::prelude::*;

use crate::{
    browser::App,
    screens::{
        game::keys,
        icon::Icon,
        later::{Later, Part},
    },
    session::{Lobby, MAX_NAME_CHARS, Remedy, Room, Wish},
};

/// Lies over the side panels, or over the board on a narrow screen. It opens and closes by itself as seats do.
#[component]
pub fn LobbyCard(app: App, is_open: RwSignal<bool>) -> impl IntoView {
    let session = app.session();
    let lobby = Memo::new(move |_| session.read().room().and_then(Room::lobby).unwrap_or_default());

    Effect::new(move |earlier: Option<(bool, bool)>| {
        let now @ (has_open_seat, is_seated) = lobby.with(|lobby| (lobby.has_open_seat, lobby.is_seated));
        if earlier != Some(now) {
            // A newcomer who finds every seat taken is told so.
            let is_new_watcher = !is_seated && earlier.is_none_or(|(_, was_seated)| was_seated);
            let is_asked = session.read_untracked().room().is_some_and(Room::is_asked);
            is_open.set((has_open_seat || is_new_watcher) && !is_asked);
        }
        now
    });
    // It makes way for a question, and for the result.
    let news = Memo::new(move |_| {
        let session = session.read();
        (session.room().and_then(Room::offer).is_some(), session.table().is_over())
    });
    Effect::new(move || {
        if news.get() != (false, false) && lobby.read_untracked().is_seated {
            is_open.set(false);
        }
    });
    keys::set_on_escape(is_open, false);
    let can_join = move || lobby.with(|lobby| lobby.has_open_seat && !lobby.is_seated);
    let is_watching = move || lobby.with(|lobby| !lobby.has_open_seat && !lobby.is_seated);
    view! {
        <section class="card lobby" aria-label="Room" hidden=move || !is_open.get()>
            <header>
                <h2>{move || lobby.read().headline.clone()}</h2>
                <small>{move || lobby.read().rules.clone()}</small>
                <button class="icon-button" aria-label="See the board" on:click=move |_| is_open.set(false)>
                    <Icon name="close" />
                </button>
            </header>
            <JoinForm app lobby attr:hidden=move || !can_join() />
            <div class="watching" hidden=move || !is_watching()>
                <p>"Every seat is taken. If one was yours on another device, ask a player to free it under Room."</p>
                <button class="button primary" on:click=move |_| is_open.set(false)>"Watch"</button>
            </div>
            <Later app part=Part::Seats(lobby, is_open) />
            <footer>
                <small class=move || if lobby.read().is_connected { "light online" } else { "light away" }>
                    {move || lobby.read().connection.clone()}
                </small>
                <button class="button" hidden=move || lobby.read().is_connected on:click=move |_| app.remedy(Remedy::PlayHere)>
                    {Remedy::PlayHere.label()}
                </button>
            </footer>
            <p class="warning" hidden=move || session.read().storage_fault().is_none()>
                "This browser cannot save the room. A reload may cost you your seat."
            </p>
        </section>
    }
}

#[component]
fn JoinForm(app: App, lobby: Memo<Lobby>) -> impl IntoView {
    let join = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        app.wish(Wish::Join(app.settings().read_untracked().guest_name.clone()));
    };
    view! {
        <form class="join" on:submit=join>
            <input
                type="text"
                aria-label="Your name"
                placeholder="Your name"
                maxlength=MAX_NAME_CHARS
                autocomplete="nickname"
                spellcheck="false"
                value=app.settings().read_untracked().guest_name.clone()
                on:input=move |event| app.change_settings(|settings| settings.guest_name = event_target_value(&event))
            />
            <button class="button primary" disabled=move || lobby.read().is_joining>"Join"</button>
        </form>
    }
}
