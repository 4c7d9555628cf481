use leptos::prelude::*;
use sternhalma_rules::HouseRule;

use super::page_header::PageHeader;
use crate::{
    board::Board,
    browser::App,
    session::{DIAGRAMS, Diagram, rule_effect, rule_name},
};

/// A heading and its paragraphs.
type Topic = (&'static str, &'static [&'static str]);

const GOAL: Topic = (
    "Race across the star",
    &[
        "You have ten marbles in one point of the star. Your target is the point straight across, tinted in your \
         colour and marked with your shape. The first to fill their target wins.",
        "Two, three, four or six can play, taking turns clockwise. Five cannot, because the star has no fair way to \
         seat them.",
        "On your turn, tap one of your marbles to see everywhere it can land, then tap where it should go. You can \
         drag it there too.",
    ],
);

const MOVES: [Topic; 3] = [
    ("Step", &["Move one marble to an empty hole next to it, in any of the six directions."]),
    ("Or jump", &["Hop over one marble next to yours, into the empty hole straight behind it. Nothing is captured."]),
    ("And keep jumping", &["Jump again as often as you can, turning as you like. You may stop after any jump."]),
];

const QUESTIONS: [Topic; 3] = [
    (
        "Can I jump my own marbles?",
        &["Yes. Any colour will do. Lining up your own marbles as a ladder is the fastest way across."],
    ),
    (
        "Can I step and then jump?",
        &["No. A turn is one step, or jumps, never both. Red can step closer now, and jump next turn."],
    ),
    (
        "What if someone leaves a marble in my target?",
        &["It counts for you. You win once your target is full and at least one marble in it is yours, even if \
           someone else’s move fills it."],
    ),
];

const DETAILS: [&str; 7] = [
    "You may move backwards, rest in any point of the star, and leave your target again.",
    "A chain of jumps may not end on the hole where it began.",
    "If none of your marbles can move, your turn is passed. You cannot pass otherwise.",
    "After 300 turns each, whoever has the most of their own marbles in their target wins. A tie is a shared win.",
    "Marbles left in your target can seal an empty hole off, so that it is never full. The game then goes on, to the \
     limit if need be. The house rule “Sealed holes” ends it at once.",
    "With three or more players, the rest can play on for places after the first win. Finished marbles stay on the board.",
    "In the move list, a hole is its row, from a to q, and its place in that row. Whoever starts begins in rows n to q.",
];

#[component]
pub fn HowToPlay(app: App) -> impl IntoView {
    let [start, step, jump, chain, own, mixing, left_behind] = DIAGRAMS;
    let figures = |topics: [Topic; 3], diagrams: [Diagram; 3]| {
        topics
            .into_iter()
            .zip(diagrams)
            .map(|((heading, paragraphs), diagram)| figure(heading, paragraphs, diagram))
            .collect_view()
    };
    let house_rule = |rule: HouseRule| figure(rule_name(rule), &[rule_effect(rule)], Diagram::of(rule));
    view! {
        <main class="page rules">
            <PageHeader app title="How to play" />
            <h2 class="unseen">"The aim"</h2>
            <div class="opening">{figure(GOAL.0, GOAL.1, start)}</div>
            <h2>"Your turn"</h2>
            <div class="figures">{figures(MOVES, [step, jump, chain])}</div>
            <h2>"Common questions"</h2>
            <div class="figures">{figures(QUESTIONS, [own, mixing, left_behind])}</div>
            <p class="onward-links">"Try each move in "<a href="#/learn">"the lesson"</a>", and then read "<a href="#/tips">"the strategy tips"</a>"."</p>
            <h2>"House rules"</h2>
            <p class="muted">"All are off at first. Switch on any mix before a game, under “House rules” on the first screen."</p>
            <div class="figures four">{HouseRule::ALL.into_iter().map(house_rule).collect_view()}</div>
            <h2>"The small print"</h2>
            <ul class="details">{DETAILS.map(|detail| view! { <li>{detail}</li> })}</ul>
        </main>
    }
}

fn figure(heading: &'static str, paragraphs: &[&'static str], diagram: Diagram) -> impl IntoView + use<> {
    view! {
        <section class="figure">
            <Board scene=diagram.scene() description=diagram.description close_up=diagram.centre() />
            <div>
                <h3>{heading}</h3>
                {paragraphs.iter().map(|&words| view! { <p>{words}</p> }).collect_view()}
            </div>
        </section>
    }
}
