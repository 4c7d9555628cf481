//! The first screen: the board as it will be dealt, and the settings beside it.

use leptos::prelude::*;
use sternhalma_rules::Players;

use super::{
    choice::Choice,
    heading::Heading,
    icon::Icon,
    later::{Part, later_while},
    sheets::Sheet,
    speed_choice::SpeedChoice,
    switch::{Switch, TABLE_MODE},
};
use crate::{
    board::{Board, MarbleIcon},
    browser::{App, Library, Scope},
    session::{Colour, Control, MAX_NAME_CHARS, Starter, StorageFault, rule_names},
};

#[component]
pub fn Home(app: App) -> impl IntoView {
    let preview = Memo::new(move |_| app.settings().read().deal(0).scene());
    let count = Memo::new(move |_| app.settings().read().lineup().len());
    let rows = move || {
        Colour::ALL.into_iter().take(count.get()).map(|colour| view! { <PlayerRow app colour /> }).collect_view()
    };
    let Library { games, leftovers, is_blocked } = Library::survey(Scope::Unfinished);
    let unfinished = (!games.is_empty()).then(|| format!("{} unfinished", games.len()));
    let continue_latest = games.into_iter().next().map(|latest| {
        view! { <button type="button" class="button" on:click=move |_| app.continue_game(latest.clone())>"Continue"</button> }
    });
    let warning = match leftovers[..] {
        [] => is_blocked.then_some(StorageFault::Blocked.sentence()),
        _ => Some("Something that was saved here cannot be read. It is kept, in My games."),
    };
    // A line for each, as there is room for no more.
    let rules = move || rule_names(app.settings().read().rules()).replace(", ", "\n");
    let is_new = Library::is_unused();
    let decline = move |_| app.change_settings(|settings| settings.knows_the_rules = true);
    let sheet = RwSignal::new(None);
    let has_sheet = Memo::new(move |_| sheet.read().is_some());
    view! {
        <main class="home">
            <header>
                <Heading words="Chinese Checkers" />
                <a class="quiet-link" href="#/rules"><Icon name="help" />"How to play"</a>
            </header>
            <div class="stage">
                <Board scene=preview description="The board, set for a new game" />
            </div>
            <div class="side">
                <p class="warning" hidden=warning.is_none()>{warning}</p>
                <form class="card setup" on:submit=move |event| { event.prevent_default(); app.start_game(); }>
                    <div class="actions">
                        <button class="button primary">"Play"</button>
                        <button type="button" class="button" on:click=move |_| app.play_online()>"Play online"</button>
                        {continue_latest}
                    </div>
                    <p class="offer" hidden=move || !is_new || app.settings().read().knows_the_rules>
                        <a href="#/learn">"New to the game? Learn it in three minutes"</a>
                        <button type="button" class="icon-button" aria-label="No lesson, thanks" on:click=decline><Icon name="close" /></button>
                    </p>
                    <PlayerCount app />
                    <div class="lineup">{rows}</div>
                    <div hidden=move || !app.settings().read().is_hot_seat()><Switch app setting=TABLE_MODE /></div>
                    <div class="pair">
                        <label>"Who starts" <StarterChoice app /></label>
                        <label>"Speed" <SpeedChoice app /></label>
                    </div>
                    <button type="button" class="rule-choice" on:click=move |_| sheet.set(Some(Sheet::RuleChoice))>
                        <Icon name="house" />
                        <b>"House rules"</b>
                        <small>{rules}</small>
                    </button>
                </form>
                <a class="card shelf" href="#/games"><Icon name="games" /><b>"My games"</b><small>{unfinished}</small></a>
                <nav class="card studies" aria-label="Learn">
                    <a href="#/learn">"Lesson"</a>
                    <a href="#/tips">"Tips"</a>
                    <a href="#/puzzles">"Puzzles"</a>
                </nav>
            </div>
        </main>
        {later_while(app, has_sheet, Part::Sheets(sheet))}
    }
}

#[component]
fn PlayerCount(app: App) -> impl IntoView {
    let option = move |players: Players| {
        view! {
            <label>
                <input
                    type="radio"
                    name="players"
                    aria-label=format!("{} players", players.count())
                    prop:checked=move || app.settings().read().players() == players
                    on:change=move |_| app.change_settings(|settings| settings.set_players(players))
                />
                {players.count()}
            </label>
        }
    };
    view! {
        <div class="count" role="radiogroup" aria-label="Players">
            <span>"Players"</span>
            <div class="segments">{Players::ALL.map(option)}</div>
        </div>
    }
}

#[component]
fn PlayerRow(app: App, colour: Colour) -> impl IntoView {
    let name = Memo::new(move |_| app.settings().read().player(colour).given_name.clone());
    view! {
        <MarbleIcon colour />
        <input
            type="text"
            aria-label=format!("{}’s name", colour.name())
            placeholder=colour.name()
            maxlength=MAX_NAME_CHARS
            autocomplete="off"
            spellcheck="false"
            prop:value=name
            on:input=move |event| app.change_settings(|settings| settings.set_name(colour, &event_target_value(&event)))
        />
        <Choice<Control>
            label=format!("Who plays {}", colour.name())
            options=Control::ALL.map(|control| (control, control.short_label().to_owned())).to_vec()
            value=Signal::derive(move || app.settings().read().player(colour).control)
            on_change=move |control| app.change_settings(|settings| settings.set_control(colour, control))
        />
    }
}

#[component]
fn StarterChoice(app: App) -> impl IntoView {
    let options = Memo::new(move |_| {
        let settings = app.settings().read();
        let players = settings.lineup().iter().map(|player| (Starter::Colour(player.colour), player.name().to_owned()));
        players.chain([(Starter::Random, "At random".to_owned())]).collect::<Vec<_>>()
    });
    view! {
        <Choice<Starter>
            label="Who starts"
            options
            value=Signal::derive(move || app.settings().read().starter)
            on_change=move |starter| app.change_settings(|settings| settings.starter = starter)
        />
    }
}
