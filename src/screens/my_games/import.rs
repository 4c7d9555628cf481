use leptos::{ev, prelude::*, task::spawn_local};
use sternhalma_client::{
    app::{Destination, Input},
    formats::{
        Backup,
        record::{self, ImportError},
    },
    view::{Message, errors},
};
use sternhalma_rules::{MAX_RECORD_BYTES, RecordError};

use crate::{
    browser::{Store, files},
    screens::broken_link::Remainder,
    words::say,
};

/// What has been typed in the form, as a context: it must outlast a change of language.
#[derive(Clone, Copy, Default)]
pub struct ImportDraft(pub StoredValue<String>);

/// A text that cannot be read stays in its field, to be put right.
#[component]
pub fn ImportForm(store: Store) -> impl IntoView {
    let ImportDraft(draft) = expect_context();
    let complaint = RwSignal::new(None::<(Message, Option<String>)>);
    let open = move |text: &str| match record::import(text) {
        _ if Backup::is_one(text) => store.send(Input::Restore(text.to_owned())),
        Ok(import) => store.go(Destination::from(import)),
        Err(cause) => {
            let remainder = cause.remainder().map(str::to_owned);
            complaint.set(Some((errors::import(cause), remainder)));
        }
    };
    let paste = move |event: ev::SubmitEvent| {
        event.prevent_default();
        open(&draft.get_value());
    };
    let edit = move |event| {
        draft.set_value(event_target_value(&event));
        complaint.set(None);
    };
    let choose = move |event: ev::Event| {
        let Some(file) = files::take_chosen(&event) else { return };
        if file.size() > MAX_RECORD_BYTES as f64 {
            return complaint.set(Some((errors::import(ImportError::Record(RecordError::TooLong)), None)));
        }
        spawn_local(async move {
            match files::read(file).await {
                Some(text) => open(&text),
                None => complaint.set(Some((Message::ImportFile, None))),
            }
        });
    };
    view! {
        <form class="card import" aria-label=say(Message::ImportGame) on:submit=paste>
            <h2>{say(Message::ImportGame)}</h2>
            <textarea
                rows="4"
                aria-label=say(Message::RecordOrLink)
                placeholder=say(Message::PasteRecordOrLink)
                spellcheck="false"
                autocapitalize="off"
                prop:value=draft.get_value()
                on:input=edit
            ></textarea>
            {move || complaint.get().map(|(words, link)| view! { <p class="warning" role="alert">{say(words)}</p><Remainder link /> })}
            <div class="actions">
                <label class="button">{say(Message::ChooseFile)}<input type="file" class="unseen" on:change=choose /></label>
                <button class="button primary">{say(Message::Import)}</button>
            </div>
        </form>
    }
}
