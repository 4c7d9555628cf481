use leptos::prelude::*;
use sternhalma_client::{
    room::Input,
    view::{Message, room},
};

use super::share::Shared;
use crate::{
    browser::{Store, sharing},
    screens::{copy_button::Copied, qr_code::qr_code},
    words::say,
};

/// The private link to this page's seat, once the relay has given its key.
#[component]
pub fn SeatLink(store: Store) -> impl IntoView {
    Effect::new(move || store.tell_room(Input::WantSeatKey));
    let link = store.select(|app| app.session().room().map(room::seat_link));
    let draw = |link: Result<String, Message>| match link.map(|fragment| sharing::absolute(&fragment)) {
        Ok(text) => view! {
            <div class="seat-link">{qr_code(&text)}<p>{say(Message::SeatLinkAdvice)}</p></div>
            <Shared name=Message::LinkToSeat text copied=Copied::new(None) rows=1 extra=None />
            <p class="warning">{say(Message::SeatLinkWarning)}</p>
        }
        .into_any(),
        Err(words) => view! { <p role="status">{say(words)}</p> }.into_any(),
    };
    move || link.get().map(draw)
}
