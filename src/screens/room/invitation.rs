use leptos::{html, prelude::*};

use super::qr_code::qr_code;
use crate::{
    browser::{App, sharing},
    session::{Lobby, Room},
};

/// The room's link, and the ways to pass it on.
#[component]
pub fn Invitation(app: App, lobby: Memo<Lobby>) -> impl IntoView {
    let link = sharing::absolute(&app.session().read_untracked().room().map(Room::link).unwrap_or_default());
    let field = NodeRef::<html::Input>::new();
    let was_copied = RwSignal::new(None::<bool>);
    let copy = move |_| {
        field.get_untracked().inspect(|field| field.select());
        was_copied.set(Some(sharing::copy_selection()));
    };
    let note = move || match was_copied.get() {
        Some(false) => "The link is selected. Copy it from there.",
        _ if sharing::is_site_private() => "This address works only on this computer.",
        _ => "Anyone with the link can come in.",
    };
    let code = qr_code(&link);
    let shared = link.clone();
    let share = move |_| sharing::share("Play Chinese checkers with me", &shared);
    view! {
        <div class="invitation" hidden=move || !lobby.read().is_seated && !lobby.read().is_host>
            {code}
            <input node_ref=field type="text" readonly aria-label="Link to this room" value=link />
            <div class="actions">
                <button class="button primary" on:click=copy>
                    {move || if was_copied.get() == Some(true) { "Copied" } else { "Copy link" }}
                </button>
                <button class="button" hidden=!sharing::can_share() on:click=share>"Share"</button>
            </div>
            <small>{note}</small>
        </div>
    }
}
