use leptos::{html, prelude::*};

/// A screen's title. It takes the focus when the screen replaces another, so that a screen reader starts there.
#[component]
pub fn Heading(words: &'static str) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    Effect::new(move || {
        let is_focus_lost = document().active_element().is_none_or(|focused| focused.tag_name() == "BODY");
        let _ = heading.get().filter(|_| is_focus_lost).map(|heading| heading.focus());
    });
    view! { <h1 node_ref=heading tabindex="-1">{words}</h1> }
}
