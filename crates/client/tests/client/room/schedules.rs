//! Random orders of taps, frames, drops and reloads. After each, everyone must agree and nothing may be stuck.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma_client::{
    play::Input,
    room::{Intent, Reseating},
    view::{Scene, awaited_action},
};
use sternhalma_protocol::{ClientMessage, Event, Refusal};

use super::network::{NAMES, Network};
use crate::{
    play::monkey::{Monkey, inputs},
    read_all,
};

struct Schedule {
    net: Network,
    chance: Xoshiro256PlusPlus,
    /// Frames from sockets that have gone, and copies of others.
    strays: Vec<(usize, ClientMessage)>,
    moves_tapped: usize,
}

impl Schedule {
    fn step(&mut self, with_offers: bool) {
        let tab = self.chance.random_range(0..self.net.tabs.len());
        let is_connected = self.net.tabs[tab].socket.is_some();
        match self.chance.random_range(0..100) {
            0..20 => _ = self.net.carry_up(tab),
            20..65 => {
                for _ in 0..3 {
                    self.net.carry_down(tab);
                }
            }
            65..80 => self.try_to_move(tab),
            80..83 => self.net.intend(tab, Intent::Join(NAMES[tab].into())),
            83..88 if with_offers => {
                let chair = self.chance.random_range(0..4);
                let reseat = [Reseating::Lend, Reseating::Free].map(|change| Intent::Reseat(chair, change));
                let offers =
                    [Intent::Takeback, Intent::Agree, Intent::Agree, Intent::Decline, Intent::Resign, Intent::Rematch];
                let intent =
                    offers.iter().chain(&reseat).collect::<Vec<_>>().choose(&mut self.chance).copied().cloned();
                self.net.intend(tab, intent.unwrap());
            }
            88..90 => self.strays.extend(self.net.cut(tab).into_iter().map(|frame| (tab, frame))),
            90..95 if !is_connected => self.net.connect(tab),
            95 => self.net.reload(tab),
            96 => self.strays.extend(
                self.net.tabs[tab].socket.iter().flat_map(|socket| &socket.up).map(|frame| (tab, frame.clone())),
            ),
            97 => {
                if let Some((tab, frame)) = self.strays.pop() {
                    self.net.judge(tab, frame);
                }
            }
            98 => self.net.refusing = self.chance.random_ratio(1, 4).then_some(Refusal::Storage),
            _ => self.net.receive(tab, ClientMessage::Ping),
        }
        if with_offers && self.chance.random_ratio(1, 8) {
            self.fidget(tab);
        }
    }

    fn fidget(&mut self, tab: usize) {
        let (mut monkey, session) = (Monkey(SeedableRng::from_rng(&mut self.chance)), &self.net.tabs[tab].session);
        read_all(session);
        let input = match monkey.0.random_range(0..10) {
            0 => Input::Prefer(monkey.preferences()),
            1 => Input::InView(monkey.0.random()),
            _ => Input::Touch(monkey.touch(session.game().position(), &Scene::of(session))),
        };
        self.net.send(tab, input);
    }

    fn try_to_move(&mut self, tab: usize) {
        let session = &self.net.tabs[tab].session;
        let Some(play) = session.game().position().legal_moves().choose(&mut self.chance).map(ToString::to_string)
        else {
            return;
        };
        if self.net.tabs[tab].question.is_some_and(|(id, _)| session.is_waiting_for(id)) {
            self.net.answer(tab, &play);
        } else if !Scene::of(session).pickable.is_empty() {
            self.net.tap(tab, &play);
            self.moves_tapped += 1;
        }
    }

    fn calm_down(&mut self) {
        self.net.refusing = None;
        for tab in 0..self.net.tabs.len() {
            if self.net.tabs[tab].socket.is_none() {
                self.net.connect(tab);
            }
        }
        self.net.settle();
        for tab in 0..self.net.tabs.len() {
            self.net.receive(tab, ClientMessage::Ping);
        }
        self.net.settle();
    }
}

fn run(seed: u64, devices: &[usize], with_offers: bool) -> Schedule {
    let mut net = Network::open("seats=human,friend,easy,friend");
    for &who in devices {
        net.visit(who);
    }
    let mut schedule = Schedule { net, chance: SeedableRng::seed_from_u64(seed), strays: Vec::new(), moves_tapped: 0 };
    for _ in 0..1500 {
        schedule.step(with_offers);
    }
    schedule.calm_down();

    let net = &mut schedule.net;
    let newcomer = net.visit(6);
    for tab in 0..net.tabs.len() {
        let (ours, theirs) = (net.game(tab), net.game(newcomer));
        assert_eq!((ours.history(), ours.is_over()), (theirs.history(), theirs.is_over()), "seed {seed}");
        assert_eq!(net.score(tab), net.score(newcomer), "seed {seed}");
        assert_eq!((net.room(tab).drafts(), net.interruption(tab)), (&[][..], None), "seed {seed}");
    }
    schedule
}

#[test]
fn every_tapped_move_is_stored_exactly_once_and_the_game_goes_on() {
    let mut moves = 0;
    for seed in 0..100 {
        let Schedule { net, moves_tapped, .. } = run(seed, &[1, 2, 3], false);
        let stored = |kind: &str| {
            net.log
                .entries()
                .iter()
                .filter(|entry| matches!(&entry.event, Event::Act(body) if body.starts_with(kind)))
                .count()
        };
        assert_eq!(stored("move"), moves_tapped, "seed {seed}");
        assert_eq!(stored(""), net.game(0).history().turns().len(), "seed {seed}: an act was skipped");
        let can_go_on = |tab: &super::network::Tab| {
            awaited_action(&tab.session).is_some() || tab.question.is_some_and(|(id, _)| tab.session.is_waiting_for(id))
        };
        assert!(net.tabs.iter().any(can_go_on), "seed {seed}");
        moves += moves_tapped;
    }
    assert!(moves > 500, "the schedules played only {moves} moves");
}

#[test]
fn everyone_agrees_through_second_tabs_offers_and_changes_of_seat() {
    let mut acts = std::collections::BTreeSet::new();
    for seed in 0..(inputs() / 1500).max(200) {
        for entry in run(seed, &[1, 2, 3, 0, 1], true).net.log.entries() {
            if let Event::Act(body) = &entry.event {
                acts.insert(body.split(' ').next().unwrap().to_owned());
            }
        }
    }
    assert_eq!(Vec::from_iter(acts), ["agree", "computer", "decline", "move", "rematch", "resign", "takeback"]);
}
