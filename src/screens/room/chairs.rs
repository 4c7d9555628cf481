use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::{
    board::MarbleIcon,
    browser::App,
    screens::confirm::Confirm,
    session::{Attendance, Chair, Colour, Lobby, MAX_NAME_CHARS, Reseating, Wish},
};

/// The lobby's list of who sits where.
#[component]
pub fn Chairs(app: App, lobby: Memo<Lobby>, is_lobby_open: RwSignal<bool>) -> impl IntoView {
    let to_free = RwSignal::new(None::<Chair>);
    // A dialog that is hidden with the lobby would still block the page.
    Effect::new(move || {
        if !is_lobby_open.get() {
            to_free.set(None);
        }
    });
    let answer = move |is_sure: bool| {
        let chair = to_free.write().take().filter(|_| is_sure);
        chair.into_iter().for_each(|chair| app.wish(Wish::Reseat(chair.number, Reseating::Free)));
    };
    let consequence = move || {
        let name = to_free.get().map(|chair| chair.name).unwrap_or_default();
        format!("{name} will only watch, and anyone with the link can take the seat.")
    };
    // With one seat open, "Join" says it all.
    let can_sit = Memo::new(move |_| {
        let lobby = lobby.read();
        !lobby.is_seated && lobby.chairs.iter().filter(|chair| chair.attendance == Attendance::Open).count() > 1
    });
    let row = move |first: Chair| {
        let chair = Memo::new(move |_| lobby.read().chairs.get(first.number).unwrap_or(&first).clone());
        view! { <Row app chair can_sit to_free /> }
    };
    view! {
        <ul class="chairs" aria-label="Seats">
            <For each=move || lobby.read().chairs.clone() key=|chair| (chair.number, chair.colour) children=row />
        </ul>
        <Confirm
            open=Signal::derive(move || to_free.read().is_some())
            question="Free this seat?"
            detail=Signal::derive(consequence)
            no="Keep it"
            yes="Free the seat"
            on_answer=answer
        />
    }
}

#[component]
fn Row(app: App, chair: Memo<Chair>, can_sit: Memo<bool>, to_free: RwSignal<Option<Chair>>) -> impl IntoView {
    let Chair { number, colour, .. } = chair.get_untracked();
    let attendance = move || chair.read().attendance;
    // Apart from the rest, so that a change of presence leaves a half-typed name alone.
    let name =
        Memo::new(move |_| (chair.read().name.clone(), matches!(attendance(), Attendance::You | Attendance::Here)));
    let name = move || match name.get() {
        (name, true) => view! { <NameField app number colour name /> }.into_any(),
        (name, false) => view! { <b>{name}</b> }.into_any(),
    };

    let sit = move |_| {
        let name = app.settings().read_untracked().guest_name.clone();
        app.wish(Wish::Reseat(number, Reseating::SitHere(name)));
    };
    let options =
        move || chair.read().choices.iter().map(|&(words, _)| view! { <option>{words}</option> }).collect_view();
    let choose = move |event| {
        let (select, chair): (HtmlSelectElement, Chair) = (event_target(&event), chair.get_untracked());
        let chosen = chair.choices.iter().find(|(words, _)| *words == select.value());
        select.set_value("");
        match chosen.map(|(_, change)| change.clone()) {
            Some(Reseating::Free) if !matches!(chair.attendance, Attendance::Computer(_)) => to_free.set(Some(chair)),
            Some(change) => app.wish(Wish::Reseat(number, change)),
            None => {}
        }
    };
    view! {
        <li>
            <MarbleIcon colour />
            <span class="who">{name}<small class=move || attendance().light()>{move || attendance().label()}</small></span>
            <span class="score">{move || chair.read().wins.map(|wins| format!("{wins} won"))}</span>
            <button class="change" hidden=move || attendance() != Attendance::Open || !can_sit.get() on:click=sit>
                "Sit here"
            </button>
            <label class="change" hidden=move || chair.read().choices.is_empty()>
                "Change"
                <select aria-label=format!("Change {}’s seat", colour.name()) on:change=choose>
                    <option value="" selected disabled hidden></option>
                    {options}
                </select>
            </label>
        </li>
    }
}

#[component]
fn NameField(app: App, number: usize, colour: Colour, name: String) -> impl IntoView {
    view! {
        <input
            type="text"
            aria-label=format!("{}’s name", colour.name())
            placeholder="Name"
            maxlength=MAX_NAME_CHARS
            prop:value=if name == colour.name() { String::new() } else { name }
            on:change=move |event| app.wish(Wish::Reseat(number, Reseating::SitHere(event_target_value(&event))))
        />
    }
}
