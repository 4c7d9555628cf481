use leptos::{ev, prelude::*, task::spawn_local};
use sternhalma_client::{
    app::Input,
    formats::{BackupError, MAX_BACKUP_BYTES},
    view::{Message, backup},
};

use crate::{
    browser::{Store, files},
    words::say,
};

/// Everything on this device to a file, and back.
#[component]
pub fn BackupCard(store: Store) -> impl IntoView {
    let outcome = store.select(backup::outcome);
    // What went wrong before the app saw the file.
    let unread = RwSignal::new(None::<Message>);
    let choose = move |event: ev::Event| {
        let Some(file) = files::take_chosen(&event) else { return };
        if file.size() > MAX_BACKUP_BYTES as f64 {
            return unread.set(Some(backup::refusal(BackupError::TooLong)));
        }
        spawn_local(async move {
            let text = files::read(file).await;
            unread.try_set(text.is_none().then_some(Message::ImportFile));
            if let Some(text) = text {
                store.send(Input::Restore(text));
            }
        });
    };
    let report = |outcome: Result<Message, Message>| {
        let class = if outcome.is_ok() { "" } else { "warning" };
        let (Ok(words) | Err(words)) = outcome;
        view! { <p class=class role="alert">{say(words)}</p> }
    };
    view! {
        <section class="card import backup" aria-label=say(Message::TakeItAlong)>
            <h2>{say(Message::TakeItAlong)}</h2>
            <small>{say(Message::sentences([Message::TakeItAlongAdvice, Message::BackupWarning]))}</small>
            {move || unread.get().map(Err).or(outcome.get()).map(report)}
            <div class="actions">
                <button class="button" on:click=|_| files::download_backup(say(Message::BackupWarning))>{say(Message::ExportAll)}</button>
                <label class="button">{say(Message::ImportAll)}<input type="file" class="unseen" on:change=choose /></label>
            </div>
        </section>
    }
}
