use leptos::prelude::*;
use sternhalma_client::{
    formats::Speed,
    view::{Message, label},
};

use super::choice::{Choice, Options};
use crate::browser::Store;

#[component]
pub fn SpeedChoice(store: Store) -> impl IntoView {
    let options = store.select(|app| Options::of(&Speed::ALL, app.settings().speed, label::speed));
    let on_change = move |index: usize| store.change_settings(|settings| settings.speed = Speed::ALL[index]);
    view! { <Choice label=Message::Speed options on_change /> }
}
