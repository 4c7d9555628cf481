use leptos::prelude::*;
use sternhalma_ai::Rung;

/// The picture of an opponent from the ladder, beside words that name it.
#[component]
pub fn Emblem(rung: Rung) -> impl IntoView {
    view! {
        <svg class="icon rung-emblem" viewBox="-4 -4 32 32" style=format!("--rung:{}", rung.number()) aria-hidden="true">
            <use href=format!("#icon-rung-{}", rung.number()) />
        </svg>
    }
}
