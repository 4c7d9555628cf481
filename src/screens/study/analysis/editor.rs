use leptos::prelude::*;
use sternhalma_client::{
    app::Input,
    learn::{AnalysisInput, Edit, Editor},
    view::{Message, editor::colours, label},
};
use sternhalma_rules::{Marbles, Players, Rule, Seat, Sides};

use crate::{
    board::MarbleIcon,
    browser::{Store, shell},
    screens::choice::{Options, Segments},
    words::say,
};

const SIDES: [Option<Sides>; 3] = [None, Some(Sides::Two), Some(Sides::Three)];

/// The choices beside the board while it is being edited.
#[component]
pub fn EditorPanel(store: Store) -> impl IntoView {
    let editor = store.select_on_screen(|app| app.analysis()?.editor().cloned())?;
    let edit = move |edit: Edit| store.send(Input::Analysis(AnalysisInput::Edit(edit)));
    let close = move |is_done: bool| {
        store.send(Input::Analysis(AnalysisInput::CloseEditor(is_done)));
        shell::focus_soon(".edit");
    };
    let seats = store.select(|app| app.analysis().map(colours).unwrap_or_default());
    let seat_field = move |words: Message, chosen: fn(&Editor) -> Seat, choose: fn(Seat) -> Edit| {
        move || {
            let all = StoredValue::new(seats.get());
            let options = Memo::new(move |_| {
                let named = all.get_value().into_iter().map(|(seat, colour)| (seat, label::colour(colour)));
                Options::named(named.collect(), chosen(&editor.read()))
            });
            let face = move |index: usize| view! { <MarbleIcon colour=all.read_value()[index].1 /> }.into_any();
            let on_change = move |index: usize| edit(choose(all.get_value()[index].0));
            view! { <Segments label=words.clone() options on_change face /> }
        }
    };
    let field =
        move |label: Message, options: fn(&Editor) -> Options, choose: fn(usize) -> Edit, face: fn(usize) -> String| {
            let (options, on_change) = (Memo::new(move |_| options(&editor.read())), move |index| edit(choose(index)));
            view! { <Segments label options on_change face={move |index| face(index).into_any()} /> }
        };
    let rule = move |&rule: &Rule| {
        let change = move |event| edit(Edit::Rule(rule, event_target_checked(&event)));
        view! {
            <label class="switch">
                {say(label::rule(rule))}
                <input type="checkbox" role="switch" prop:checked=move || editor.read().rules.contains(rule) on:change=change />
            </label>
        }
    };
    Some(view! {
        <div class="actions">
            <button class="button" on:click=move |_| close(false)>{say(Message::Cancel)}</button>
            <button class="button primary" aria-disabled=move || (!editor.read().is_possible()).to_string() on:click=move |_| close(true)>
                {say(Message::Done)}
            </button>
        </div>
        <div class="card editor">
            {seat_field(Message::MarbleToPlace, |editor| editor.brush, Edit::Brush)}
            {seat_field(Message::ToMove, |editor| editor.to_move, Edit::ToMove)}
            <div class="actions">
                <button class="button" on:click=move |_| edit(Edit::AllAtHome)>{say(Message::AllAtHome)}</button>
                <button class="button" on:click=move |_| edit(Edit::Clear)>{say(Message::ClearBoard)}</button>
            </div>
            {field(
                Message::Players,
                |editor| Options::of(&Players::ALL, editor.players, |players| Message::PlayerCount { count: players.count() }),
                |index| Edit::Players(Players::ALL[index]),
                |index| Players::ALL[index].count().to_string(),
            )}
            {field(
                Message::MarblesEach,
                |editor| Options::of(Marbles::ALL, editor.marbles, label::marbles),
                |index| Edit::Marbles(Marbles::ALL[index]),
                |index| Marbles::ALL[index].to_string(),
            )}
            {field(
                Message::Teams,
                |editor| Options::of(&SIDES, editor.sides, teams),
                |index| Edit::Sides(SIDES[index]),
                |index| say(teams(SIDES[index])),
            )}
            {Rule::ALL.iter().map(rule).collect_view()}
        </div>
    })
}

fn teams(sides: Option<Sides>) -> Message {
    sides.map_or(Message::NoTeams, |sides| Message::SideCount { count: sides.count() })
}
