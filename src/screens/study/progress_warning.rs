use leptos::prelude::*;
use sternhalma_client::view::study;

use crate::{browser::Store, words::say};

/// Says when progress cannot be read or stored.
#[component]
pub fn ProgressWarning(store: Store) -> impl IntoView {
    let warning = store.select(study::progress_warning);
    move || warning.get().map(|words| view! { <p class="warning" role="alert">{say(words)}</p> })
}
