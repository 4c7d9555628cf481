use leptos::{html, prelude::*};
use sternhalma_client::view::Message;

use crate::words::say;

/// A screen's title. It takes the focus when the screen replaces another, so that a screen reader starts there.
#[component]
pub fn Heading(words: Message) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    Effect::new(move || {
        if let Some(heading) = heading.get()
            && document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
        {
            let _ = heading.focus();
        }
    });
    view! { <h1 node_ref=heading tabindex="-1">{say(words)}</h1> }
}
