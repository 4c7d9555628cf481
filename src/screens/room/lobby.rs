use leptos::prelude::*;

use super::invitation::Invitation;
use crate::{
    board::MarbleIcon,
    browser::{App, sharing},
    screens::icon::Icon,
    session::{Attendance, Chair, Lobby, MAX_NAME_CHARS, Remedy, Reseating, Room, Wish},
};

/// Lies over the side panels, or over the board on a narrow screen. It opens and closes by itself as seats do.
#[component]
pub fn LobbyCard(app: App, is_open: RwSignal<bool>) -> impl IntoView {
    let session = app.session();
    let lobby = Memo::new(move |_| session.read().room().and_then(Room::lobby).unwrap_or_default());
    let link = sharing::absolute(&session.read_untracked().room().map(Room::link).unwrap_or_default());

    Effect::new(move |earlier: Option<(bool, bool)>| {
        let now @ (has_open_seat, is_seated) = lobby.with(|lobby| (lobby.has_open_seat, lobby.is_seated));
        if earlier != Some(now) {
            // A newcomer who finds every seat taken is told so.
            is_open.set(has_open_seat || !is_seated && earlier.is_none_or(|(_, was_seated)| was_seated));
        }
        now
    });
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
            <Invitation link attr:hidden=move || !lobby.read().is_seated && !lobby.read().is_host />
            <ul class="chairs" aria-label="Seats">
                <For each=move || lobby.read().chairs.clone() key=Clone::clone children=move |chair| view! { <ChairRow app chair lobby /> } />
            </ul>
            <footer>
                <small class=move || if lobby.read().is_connected { "light online" } else { "light away" }>
                    {move || lobby.read().connection.clone()}
                </small>
                <button class="button" hidden=move || lobby.read().is_connected on:click=move |_| app.remedy(Remedy::PlayHere)>
                    {Remedy::PlayHere.label()}
                </button>
            </footer>
            <p class="warning" hidden=move || !app.is_unsaved()>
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
                placeholder="Your name (optional)"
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

#[component]
fn ChairRow(app: App, chair: Chair, lobby: Memo<Lobby>) -> impl IntoView {
    let Chair { number, colour, name, attendance, wins, choices } = chair;
    let is_mine = matches!(attendance, Attendance::You | Attendance::Here);
    let rename = move |event| app.wish(Wish::Reseat(number, Reseating::SitHere(event_target_value(&event))));
    let shown = if is_mine {
        let given = if name == colour.name() { String::new() } else { name.clone() };
        let label = format!("{}’s name", colour.name());
        view! { <input type="text" aria-label=label placeholder=colour.name() maxlength=MAX_NAME_CHARS value=given on:change=rename /> }.into_any()
    } else {
        view! { <b>{name}</b> }.into_any()
    };

    let sit = move |_| {
        let name = app.settings().read_untracked().guest_name.clone();
        app.wish(Wish::Reseat(number, Reseating::SitHere(name)));
    };
    let options = choices.iter().map(|&(words, _)| view! { <option>{words}</option> }).collect_view();
    let has_choices = !choices.is_empty();
    let choose = move |event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        let chosen = choices.iter().find(|(words, _)| *words == select.value());
        select.set_value("");
        chosen.into_iter().for_each(|(_, change)| app.wish(Wish::Reseat(number, change.clone())));
    };
    view! {
        <li>
            <MarbleIcon colour />
            <span class="who">{shown}<small class=attendance.light()>{attendance.label()}</small></span>
            <span class="score">{wins.map(|wins| format!("{wins} won"))}</span>
            <button class="change" hidden=move || attendance != Attendance::Open || lobby.read().is_seated on:click=sit>
                "Sit here"
            </button>
            <label class="change" hidden=!has_choices>
                "Change"
                <select aria-label=format!("Change {}’s seat", colour.name()) on:change=choose>
                    <option value="" selected disabled hidden></option>
                    {options}
                </select>
            </label>
        </li>
    }
}
