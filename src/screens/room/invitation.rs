use leptos::{html, prelude::*};
use sternhalma_client::{
    formats::link,
    view::{Message, room::Lobby},
};

use crate::{
    browser::{Store, sharing},
    screens::{
        copy_button::{Copied, CopyButton},
        qr_code::qr_code,
    },
    words::say,
};

/// The room's code and link, and the ways to pass them on.
#[component]
pub fn Invitation(store: Store, lobby: Memo<Lobby>) -> impl IntoView {
    let link = sharing::absolute(
        &store.peek(|app| app.session().room().map(|room| link::room(room.id()))).unwrap_or_default(),
    );
    let field = NodeRef::<html::Input>::new();
    let select = move || {
        let field = field.get_untracked()?;
        field.select();
        Some(field.value())
    };
    let note = if sharing::is_site_private() { Message::AddressIsPrivate } else { Message::AnyoneCanComeIn };
    let (picture, code) = (qr_code(&link), Memo::new(move |_| lobby.read().code.clone()));
    let shared = link.clone();
    let share = move |_| {
        let text = code.get_untracked().map(|code| say(Message::InvitationWithCode { code }));
        sharing::share(&say(Message::InvitationTitle), text.as_deref(), &shared);
    };
    view! {
        <div class="invitation" hidden=move || !lobby.read().is_seated && !lobby.read().is_host>
            {picture}
            <p class="room-code" hidden=move || code.read().is_none()>
                <span>{say(Message::RoomCode)}</span>" "<b dir="ltr" translate="no" prop:textContent=move || code.get() />
            </p>
            <input node_ref=field type="text" readonly aria-label=say(Message::LinkToRoom) value=link />
            <div class="actions">
                <CopyButton name=Message::LinkToRoom words=Message::CopyLink copied=Copied::new(None) select class:primary=true />
                <button class="button" hidden=!sharing::can_share() on:click=share>{say(Message::ShareLink)}</button>
            </div>
            <small>{say(note)}</small>
        </div>
    }
}
