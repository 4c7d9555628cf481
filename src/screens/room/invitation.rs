use leptos::{html, prelude::*};

use super::qr_code::qr_code;
use crate::browser::sharing;

/// The room's link, and the ways to pass it on.
#[component]
pub fn Invitation(link: String) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let was_copied = RwSignal::new(None::<bool>);
    let copy = move |_| was_copied.set(field.get_untracked().map(|field| sharing::copy(&field)));
    let note = move || match was_copied.get() {
        Some(false) => "The link is selected. Copy it from there.",
        _ if sharing::is_site_private() => "This address works only on this computer.",
        _ => "Anyone with the link can come in.",
    };
    let code = qr_code(&link);
    let shared = link.clone();
    view! {
        <div class="invitation">
            {code}
            <input node_ref=field type="text" readonly aria-label="Link to this room" value=link />
            <div class="actions">
                <button class="button primary" on:click=copy>
                    {move || if was_copied.get() == Some(true) { "Copied" } else { "Copy link" }}
                </button>
                <button class="button" hidden=!sharing::can_share() on:click=move |_| sharing::share(&shared)>"Share"</button>
            </div>
            <small>{note}</small>
        </div>
    }
}
