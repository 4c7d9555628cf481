use sternhalma_app::session::{Colour, Input, Reseating, Wish};
use sternhalma_rules::Seat;

use super::network::Network;
use crate::ONE_TO_GO;

fn verdict(net: &Network, tab: usize) -> String {
    let verdict = net.tabs[tab].session.table().verdict().unwrap();
    format!("{} {}", verdict.headline, verdict.reason)
}

#[test]
fn a_takeback_names_what_it_undoes_and_needs_every_other_person() {
    let mut net = Network::full("seats=human,friend,friend&moves=o1-m5,e4-e5");
    assert_eq!([0, 1, 2].map(|tab| net.tabs[tab].session.can_undo()), [true, true, false]);
    net.send(0, Input::Undo);
    net.settle();
    assert_eq!(net.room(1).offer().unwrap().text, "Ann asks to take back their o1-m5 and your e4-e5.");
    assert_eq!(net.tabs[1].session.summons(), Some("Your answer"));
    net.ask(1, Wish::Agree);
    assert_eq!(net.room(0).offer().unwrap().text, "You ask to take back your o1-m5 and Bob’s e4-e5. Waiting for Cat.");
    assert_eq!(net.moves(0), "o1-m5,e4-e5");
    assert_eq!(net.room(1).offer().unwrap().answers, [("Withdraw", Wish::Decline)], "nobody is left without a way on");
    net.ask(2, Wish::Agree);
    assert_eq!([0, 1, 2].map(|tab| net.moves(tab)), [""; 3]);
    assert_eq!(net.says(2), "Ann’s turn. Ann took back a move.");
    assert_eq!(net.tabs[2].session.status().tone, sternhalma_app::session::Tone::News);
}

#[test]
fn answers_that_cross_both_count() {
    let mut net = Network::full("seats=human,friend,friend&moves=o1-m5");
    net.ask(0, Wish::Takeback);
    (1..=2).for_each(|tab| net.wish(tab, Wish::Agree));
    net.settle();
    assert_eq!(net.moves(0), "");
}

#[test]
fn a_takeback_ends_with_a_no_a_withdrawal_or_a_move() {
    let endings: [&dyn Fn(&mut Network); 3] =
        [&|net| net.ask(1, Wish::Decline), &|net| net.ask(0, Wish::Decline), &|net| net.play(1, "c1-e5")];
    for (end, told) in
        endings.into_iter().zip(["Bob’s turn. Bob declined.", "Bob’s turn. ", "Your turn. Pick a marble to move."])
    {
        let mut net = Network::full("seats=human,friend&moves=o1-m5");
        net.ask(0, Wish::Takeback);
        end(&mut net);
        assert_eq!((net.room(0).offer(), net.says(0)), (None, told.to_owned()));
        assert!(net.moves(0).starts_with("o1-m5"));
    }
}

#[test]
fn a_late_yes_does_not_answer_a_newer_question() {
    let mut net = Network::full("seats=human,friend&moves=o1-m5,c1-e5");
    net.ask(0, Wish::Takeback);
    net.cut(1);
    net.wish(1, Wish::Agree);
    net.play(0, "o3-m9");
    net.ask(0, Wish::Takeback);
    net.connect(1);
    net.settle();
    assert_eq!(net.room(1).offer().unwrap().text, "Ann asks to take back their o3-m9.");
}

#[test]
fn computers_wait_for_the_answer_and_are_not_asked() {
    let mut net = Network::full("seats=human,easy,friend&moves=o1-m5");
    net.wish(0, Wish::Takeback);
    net.answer(1, "e4-e5");
    net.settle();
    assert_eq!((net.moves(1), net.tabs[1].question), ("o1-m5".into(), None));
    net.ask(1, Wish::Agree);
    assert_eq!(net.moves(1), "");

    let mut alone = Network::full("seats=human,easy&moves=o1-m5,c1-e5");
    alone.ask(0, Wish::Takeback);
    assert_eq!(alone.moves(0), "");
}

#[test]
fn a_lent_or_open_seat_has_a_say_only_over_its_persons_own_moves() {
    for change in [Reseating::Lend, Reseating::Free] {
        let mut net = Network::full("seats=human,friend&moves=o1-m5,c1-e5");
        net.cut(1);
        net.settle();
        net.reseat(0, 1, change);
        net.ask(0, Wish::Takeback);
        assert!(net.room(0).offer().unwrap().text.ends_with("Waiting for Bob."));
        net.play(0, "o3-m9");
        if net.tabs[0].question.is_some() {
            net.answer(0, "d2-e6");
            net.settle();
        }
        net.ask(0, Wish::Takeback);
        assert_eq!(net.moves(0), "o1-m5,c1-e5");
    }
}

#[test]
fn a_resignation_outlives_a_takeback_and_cannot_be_made_offline() {
    let mut net = Network::full("seats=human,friend&moves=o1-m5");
    net.ask(0, Wish::Takeback);
    net.wish(0, Wish::Resign);
    net.wish(1, Wish::Agree);
    net.carry_up(1);
    net.settle();
    assert_eq!((net.moves(1), verdict(&net, 1)), (String::new(), "You win! Ann resigned.".into()));

    let mut net = Network::full("seats=human,friend&moves=o1-m5");
    net.cut(0);
    assert_eq!((net.room(0).resignation(), net.tabs[0].session.can_undo()), (None, false));
}

#[test]
fn a_rematch_needs_everyone_rotates_the_starter_and_keeps_the_score() {
    let mut net = Network::full(&format!("seats=human,friend&position={ONE_TO_GO} 0"));
    net.play(0, "e5-d1");
    assert_eq!(verdict(&net, 1), "Ann wins All ten of Ann’s marbles are in the target.");
    net.ask(1, Wish::Rematch);
    assert_eq!(net.room(0).offer().unwrap().text, "Bob asks for a rematch.");
    net.ask(0, Wish::Agree);

    let starter = |net: &Network| net.tabs[0].session.table().player(Seat::FIRST).colour;
    assert_eq!((starter(&net), net.tabs[1].session.scene().turning), (Colour::Blue, 0));
    net.play(1, "o1-m5");
    net.ask(1, Wish::Resign);
    assert_eq!([verdict(&net, 0), verdict(&net, 1)], ["You win! Bob resigned.", "Ann wins You resigned."]);
    assert_eq!(net.room(1).score(), "Ann\u{a0}2, Bob\u{a0}0");

    (0..2).for_each(|tab| net.wish(tab, Wish::Rematch));
    net.settle();
    assert_eq!((starter(&net), net.says(0)), (Colour::Red, "Your turn. Pick a marble to move.".into()));
}

#[test]
fn with_more_players_the_rest_play_on_after_a_resignation() {
    let mut net = Network::full("seats=human,friend,friend");
    net.ask(0, Wish::Resign);
    assert_eq!(net.says(1), "Ann is thinking. Ann resigned. A computer moves those marbles.");
    net.tap(0, "o3-m9");
    net.answer(0, "o1-m5");
    net.settle();
    net.ask(2, Wish::Resign);
    assert_eq!((net.moves(1), verdict(&net, 1)), ("o1-m5".into(), "You win! Ann and Cat resigned.".into()));
}

#[test]
fn a_resigned_seat_that_finishes_first_does_not_win() {
    let position = "1/11/111/.111/22221....3333/222......333/22.......33/2........3/........./\
                    ........../.........../............/............./..../.../../. 0";
    let mut net = Network::full(&format!("seats=human,friend,friend&position={position}"));
    net.ask(0, Wish::Resign);
    net.answer(0, "e5-d1");
    net.settle();
    assert_eq!(verdict(&net, 1), "You and Cat share the win Ann resigned. Of the rest, the most marbles in wins.");
    assert_eq!(net.tabs[1].session.table().verdict().unwrap().standings[2].player.name(), "Ann");
}

#[test]
fn the_last_person_to_resign_ends_the_game() {
    let mut net = Network::full("seats=human,easy,easy");
    assert_eq!(net.room(0).resignation().unwrap(), "This gives up your game. The game will end.");
    net.ask(0, Wish::Resign);
    let result = (verdict(&net, 0), net.room(0).score());
    net.reseat(0, 1, Reseating::Free);
    assert_eq!((verdict(&net, 0), net.room(0).score()), result, "a change of seats does not bring it back");
}
