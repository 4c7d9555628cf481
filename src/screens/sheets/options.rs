use leptos::prelude::*;

use super::Sheet;
use crate::{
    browser::App,
    screens::{
        speed_choice::SpeedChoice,
        switch::{Setting, Switch, TABLE_MODE},
    },
};

const SETTINGS: [Setting; 5] = [
    Setting { name: "Sound", effect: "A soft note for each hop", field: |preferences| &mut preferences.sound },
    Setting {
        name: "Confirm each move",
        effect: "And build a chain hop by hop",
        field: |preferences| &mut preferences.confirm_moves,
    },
    TABLE_MODE,
    Setting {
        name: "Turn the board",
        effect: "To face each person on their turn",
        field: |preferences| &mut preferences.turn_board,
    },
    Setting {
        name: "Letter keys",
        effect: "Single letters work as commands",
        field: |preferences| &mut preferences.letter_keys,
    },
];

#[component]
pub fn Options(app: App, showing: RwSignal<Option<Sheet>>) -> impl IntoView {
    let review = app.session().with_untracked(|session| session.table().fair_review_link(session.room().is_some()));
    view! {
        <label class="switch"><b>"Speed"</b><SpeedChoice app /></label>
        {SETTINGS.into_iter().map(|setting| view! { <Switch app setting /> }).collect_view()}
        <div class="actions">
            <button class="button" on:click=move |_| showing.set(Some(Sheet::Share))>"Share"</button>
            <button class="button" on:click=move |_| showing.set(Some(Sheet::Keys))>"Keys"</button>
            <a class="button" href="#/games">"My games"</a>
        </div>
        <div class="actions">
            <a class="button" href="#/tips">"Tips"</a>
            {review.map(|link| view! { <a class="button" href=link>"Review"</a> })}
        </div>
        <small class="version">"Version " {app.version}</small>
    }
}
