use sternhalma_app::session::{Aids, Input, Wish};
use sternhalma_protocol::Event;

use super::network::Network;

#[test]
fn hints_are_off_until_the_host_allows_them_and_then_mark_the_game_for_all() {
    let mut net = Network::full("seats=human,friend&moves=o1-m5");
    net.ask(1, Wish::AllowHints(true));
    net.forge(1, Event::Act("hints on".into()));
    net.settle();
    assert_eq!([0, 1].map(|tab| net.tabs[tab].session.has_hints()), [false; 2]);

    net.ask(0, Wish::AllowHints(true));
    assert_eq!([0, 1].map(|tab| net.tabs[tab].session.can_hint()), [false, true]);
    assert_eq!(net.says(1), "Your turn. The host has allowed hints.");
    net.send(1, Input::Hint);
    net.answer(1, "c1-e5");
    net.settle();
    assert_eq!(net.says(1), "Your turn. Try c1-e5. Sets up a move of 4 rows.");
    assert_eq!((net.moves(0), net.tabs[0].session.scene().hint), ("o1-m5".into(), Vec::new()));
    assert_eq!(net.tabs[0].session.table().aids(), Aids { hints: true, undo: false });

    net.ask(0, Wish::AllowHints(false));
    assert_eq!((net.tabs[1].session.has_hints(), net.tabs[1].session.scene().hint), (false, Vec::new()));
}

#[test]
fn a_takeback_marks_the_game_and_a_rematch_starts_clean() {
    let mut net = Network::full("seats=human,friend&moves=o1-m5");
    net.ask(0, Wish::Takeback);
    net.ask(1, Wish::Agree);
    assert_eq!(net.tabs[1].session.table().aids(), Aids { hints: false, undo: true });
    net.ask(0, Wish::Resign);
    (0..2).for_each(|tab| net.ask(tab, Wish::Rematch));
    assert_eq!(net.tabs[1].session.table().aids(), Aids::default());
}
