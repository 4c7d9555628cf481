use leptos::prelude::*;
use sternhalma_client::{
    game::{Control, Tally},
    view::{Message, label},
};

use crate::{browser::Store, words::say};

/// Wins and losses against each level. The figures are missing while the games are being counted.
#[component]
pub fn Record(store: Store) -> impl IntoView {
    let tallies = store.select(|app| app.library()?.tallies());
    let is_counting = move || tallies.read().is_none();
    let line = move |Tally { level, won, won_with_help, lost }: Tally| {
        let figure = |count: usize| if is_counting() { "…".to_owned() } else { count.to_string() };
        let help = (won_with_help > 0).then_some(Message::WonWithHelp { count: won_with_help });
        view! {
            <tr>
                <th scope="row">{say(label::control(Control::Computer(level)))}</th>
                <td>{help.map(|help| view! { <small>{say(help)}" "</small> })}{figure(won)}</td>
                <td>{figure(lost)}</td>
            </tr>
        }
    };
    let column = |heading: Message| view! { <th scope="col">{say(heading)}</th> };
    view! {
        <section class="card record" aria-label=say(Message::MyRecord) aria-busy=move || is_counting().to_string()>
            <h2>{say(Message::MyRecord)}</h2>
            <table>
                <thead><tr>{[Message::Against, Message::Won, Message::Lost].map(column)}</tr></thead>
                <tbody>{move || tallies.get().unwrap_or_else(Tally::empty).map(line)}</tbody>
            </table>
            <small>{say(Message::HowRecordCounts)}</small>
        </section>
    }
}
