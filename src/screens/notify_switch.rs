use leptos::{prelude::*, task::spawn_local};
use sternhalma_client::view::{Message, notices};
use web_sys::HtmlInputElement;

use crate::{
    browser::{Store, notifications},
    words::say,
};

/// The only place where the browser is asked for notifications.
#[component]
pub fn NotifySwitch(store: Store) -> impl IntoView {
    let (is_wanted, reach) =
        (store.select(|app| app.settings().preferences.notifications), store.select(notices::reach));
    let answer = RwSignal::new(None::<String>);
    let is_on = move || is_wanted.get() && answer.get().unwrap_or_else(notifications::permission) == "granted";
    let want = move |is_wanted: bool| store.change_settings(|settings| settings.preferences.notifications = is_wanted);
    let change = move |event| {
        let switch: HtmlInputElement = event_target(&event);
        want(false);
        if !switch.checked() {
            return notifications::unsubscribe();
        }
        spawn_local(async move {
            notifications::ask().await;
            let permission = notifications::permission();
            switch.set_checked(permission == "granted");
            want(permission == "granted");
            answer.try_set(Some(permission));
        });
    };
    let effect = move || match answer.read().as_deref() {
        Some("denied") => Message::NotifyBlocked,
        Some("unavailable") => Message::NotifyUnavailable,
        _ if is_on() => reach.get(),
        _ => Message::NotifyEffect,
    };
    view! {
        <label class="switch">
            <span class="who"><b>{say(Message::NotifyMe)}</b><small aria-live="polite">{move || say(effect())}</small></span>
            <input type="checkbox" role="switch" prop:checked=is_on on:change=change />
        </label>
    }
}
