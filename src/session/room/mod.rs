//! A game played through a relay. The log is the only truth, and this page's own wishes wait beside it as drafts.

mod act;
mod copy;
mod interruption;
mod lobby;
mod prompt;
mod record;
mod setup;
mod wish;

use sternhalma_ai::Level;
use sternhalma_protocol::{
    Closing, Draft, Entry, Event, Occupant, Place, Presence, Refusal, RelayMessage, Replica, RoomId, Setback,
};
use sternhalma_rules::{Seat, WrittenMove};

use self::{act::Act, record::Record};
pub use self::{
    copy::{Identity, RoomCopy, StoredDrafts},
    interruption::{Interruption, Remedy},
    lobby::{Attendance, Chair, Lobby},
    prompt::Prompt,
    wish::{Reseating, Wish},
};
use super::{Command, LinkError, Table, sentence};

/// How long each connected player leaves a computer's move to those in lower chairs.
const HEAD_START_MS: u32 = 3_000;

/// Why there is no connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The first attempt is under way.
    Connecting,
    /// Nothing answers, or the line went dead.
    Unreachable,
    /// The relay said why.
    Closed(Closing),
    /// The site names its relay wrongly, in this way.
    Misconfigured(&'static str),
}

/// Everything that can happen to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomInput {
    /// A message came.
    Heard(RelayMessage),
    /// The socket has gone.
    Lost(Outage),
    /// The tab was shown or hidden. A lent seat is taken back only where someone can see it.
    Visible(bool),
    /// A person asked for something.
    Wish(Wish),
    /// A person gave up this page's copy for the relay's game.
    AcceptFork,
}

/// This page's part in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    id: RoomId,
    replica: Replica,
    /// Nothing while the log is empty.
    record: Option<Result<Record, LinkError>>,
    presence: Presence,
    outage: Option<Outage>,
    is_visible: bool,
    /// Stops whatever this page would append unasked, so that it does not ask again and again.
    refusal: Option<Refusal>,
    /// Why the last wish came to nothing.
    notice: Option<&'static str>,
    commands: Vec<Command>,
}

impl Room {
    /// A room as this device last knew it, if at all.
    pub fn resume(id: RoomId, copy: Option<RoomCopy>, drafts: Vec<Draft>) -> Self {
        let (you, entries) = copy.map(|copy| (copy.you, copy.log)).unzip();
        let mut room = Self {
            id,
            replica: Replica::resume(you, entries.unwrap_or_default(), drafts),
            record: None,
            presence: Presence::default(),
            outage: Some(Outage::Connecting),
            is_visible: true,
            refusal: None,
            notice: None,
            commands: Vec::new(),
        };
        room.read_on();
        room
    }

    /// A room that is to be opened for `table`.
    pub fn create(id: RoomId, table: &Table) -> Self {
        let mut room = Self::resume(id, None, Vec::new());
        room.propose(setup::opening(table));
        room
    }

    /// Its id.
    pub const fn id(&self) -> RoomId {
        self.id
    }

    /// The fragment that opens it.
    pub fn link(&self) -> String {
        format!("#/room/{}", self.id)
    }

    /// What the relay has yet to confirm.
    pub fn drafts(&self) -> &[Draft] {
        self.replica.drafts()
    }

    /// The game as the relay has confirmed it.
    pub fn confirmed(&self) -> Option<&Table> {
        self.record().map(|record| &record.table)
    }

    /// Whether this page has a seat in a game that is not over.
    pub fn is_in_progress(&self) -> bool {
        self.record().is_some_and(|record| record.seats.is_seated(record.you) && !record.table.is_over())
    }

    pub(super) fn can_take_back(&self) -> bool {
        let can = |record: &Record| record.offer.is_none() && record.before_last_move(record.you).is_some();
        self.record().is_some_and(can) && self.drafts().is_empty()
    }

    pub(super) fn may_move(&self, seat: Seat) -> bool {
        self.record().is_some_and(|record| record.plays(record.you, seat)) && self.pending_move().is_none()
    }

    /// The computer whose move this page should supply, and how long to leave it to the others first.
    pub(super) fn computer_turn(&self) -> Option<(Level, u32)> {
        let record = self.record().filter(|record| !record.table.is_over() && record.offer.is_none())?;
        let level = record.computer_for(record.table.position().to_move())?;
        let mut present = Vec::new();
        for holder in self.presence.seats.iter().filter_map(|&chair| record.seats.places().get(chair)?.holder()) {
            if !present.contains(&holder) {
                present.push(holder);
            }
        }
        let rank = present.iter().position(|&holder| holder == record.you)?;
        let is_free = self.replica.is_live() && self.drafts().is_empty() && self.refusal.is_none();
        is_free.then_some((level, rank as u32 * HEAD_START_MS))
    }

    /// The game to show: a person's own move is on the board before the relay confirms it.
    pub(super) fn table(&self) -> Option<Table> {
        let record = self.record()?;
        let mut table = record.table.clone();
        if let Some((at, Act::Move(written))) = self.pending_move()
            && record.moved_at <= at
            && table.game.play(&written).is_ok()
        {
            table.pass_while_blocked();
        }
        Some(table)
    }

    pub(super) fn offer_move(&mut self, written: WrittenMove) {
        self.notice = None;
        self.propose(Act::Move(written).into());
    }

    pub(super) fn offer_computer_move(&mut self, written: WrittenMove) {
        self.propose(Act::Computer(written).into());
    }

    pub(super) fn take(&mut self, input: RoomInput) {
        match input {
            RoomInput::Heard(message) => self.hear(message),
            RoomInput::Lost(outage) => {
                self.replica.disconnected();
                self.outage = Some(outage);
            }
            RoomInput::Visible(is_visible) => self.is_visible = is_visible,
            RoomInput::Wish(wish) => {
                (self.notice, self.refusal) = (None, None);
                let event = self.record().and_then(|record| record.event_for(wish, &self.presence));
                // A double tap asks once.
                if let Some(event) = event.filter(|event| self.drafts().iter().all(|draft| draft.event != *event)) {
                    self.propose(event);
                }
            }
            RoomInput::AcceptFork => {
                self.replica.accept_fork();
                self.record = None;
                self.read_on();
                self.save();
            }
        }
    }

    /// What the browser must do about all that has happened since the last call. A save comes before any send.
    pub(super) fn settle(&mut self) -> Vec<Command> {
        self.take_back_lent_seat();
        let drafts_before = self.drafts().to_vec();
        let (record, entries) = (self.record.as_ref().and_then(|record| record.as_ref().ok()), self.replica.entries());
        let oldest = drafts_before.iter().map(|draft| draft.at).min().unwrap_or(usize::MAX);
        let reseated: Vec<(usize, usize)> = (0..).zip(entries).skip(oldest).filter_map(reseated_chair).collect();

        let append = self.replica.next_append(|draft| {
            let has_chair_changed = |chair: usize| reseated.iter().any(|&(at, other)| at >= draft.at && other == chair);
            let revised = record?.revise(draft, &has_chair_changed, &self.presence);
            match (&revised, &draft.event, Act::of(&draft.event)) {
                (None, _, Some(Act::Move(_))) => {
                    self.notice = Some("Your move was not played: the game changed first.");
                }
                (None, Event::Sit { occupant: Occupant::Person(_), .. }, _)
                    if !record?.seats.is_seated(record?.you) =>
                {
                    self.notice = Some("The last seat was just taken. You can watch.");
                }
                _ => {}
            }
            revised
        });
        if self.drafts() != drafts_before {
            self.save();
        }
        self.commands.extend(append.map(Command::Send));
        std::mem::take(&mut self.commands)
    }

    /// What went wrong last, in words.
    pub(super) fn complaint(&self) -> Option<String> {
        self.refusal.map(|refusal| sentence(&refusal.to_string())).or_else(|| self.notice.map(str::to_owned))
    }

    fn record(&self) -> Option<&Record> {
        self.record.as_ref()?.as_ref().ok()
    }

    fn pending_move(&self) -> Option<(usize, Act)> {
        self.drafts().iter().find_map(|draft| Some((draft.at, Act::of(&draft.event).filter(Act::is_move)?)))
    }

    fn propose(&mut self, event: Event) {
        self.refusal = None;
        self.replica.propose(event);
        self.save();
    }

    fn save(&mut self) {
        if !self.commands.contains(&Command::Save) {
            self.commands.push(Command::Save);
        }
    }

    fn hear(&mut self, message: RelayMessage) {
        match &message {
            RelayMessage::Welcome { presence, .. } => {
                (self.presence, self.outage, self.refusal) = (presence.clone(), None, None);
            }
            RelayMessage::Presence(presence) => self.presence.clone_from(presence),
            _ => {}
        }
        let known = self.replica.entries().len();
        match self.replica.receive(message) {
            Ok(()) => {}
            Err(Setback::Refused(_, refusal)) => {
                self.refusal = Some(refusal);
                self.save();
            }
            Err(_) => self.commands.push(Command::Reconnect),
        }
        self.read_on();
        if self.replica.entries().len() > known {
            self.refusal = None;
            self.save();
        }
    }

    /// Brings the record up to the end of the log.
    fn read_on(&mut self) {
        let (Some(you), entries @ [first, ..]) = (self.replica.you(), self.replica.entries()) else { return };
        self.record.take_if(|record| record.as_ref().is_ok_and(|record| record.you != you));
        if let Ok(record) = self.record.get_or_insert_with(|| Record::open(you, first)) {
            let moved_at = record.moved_at;
            entries[record.length..].iter().for_each(|entry| record.apply(entry));
            // A watcher makes no move or wish that would clear it.
            if record.moved_at != moved_at && !record.seats.is_seated(you) {
                self.notice = None;
            }
        }
    }

    fn take_back_lent_seat(&mut self) {
        let is_ready = self.is_visible && self.replica.is_live() && self.drafts().is_empty() && self.refusal.is_none();
        let Some(record) = self.record().filter(|_| is_ready) else { return };
        let lent = record.table.seating().seats().find(|&seat| record.place(seat) == Place::Lent(record.you));
        if let Some(seat) = lent {
            self.propose(Reseating::SitHere(record.table.player(seat).given_name.clone()).event(record.chair_of(seat)));
        }
    }
}

/// The entry's index, and the chair whose occupant it changes.
fn reseated_chair((at, entry): (usize, &Entry)) -> Option<(usize, usize)> {
    match entry.event {
        Event::Sit { seat: chair, .. } | Event::Vacate(chair) => Some((at, chair)),
        _ => None,
    }
}
