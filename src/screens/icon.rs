use leptos::prelude::*;

/// A drawing from `assets/icons.svg`, beside words that say the same.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <use href=format!("#icon-{name}") />
        </svg>
    }
}
