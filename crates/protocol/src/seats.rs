//! Who sits where, as the log implies, and what each of them may append.

use std::ops::RangeInclusive;

use crate::{Author, Entry, Event, Occupant, Presence, Refusal};

const SEAT_COUNTS: RangeInclusive<usize> = 2..=6;

/// The state of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Anybody may take it.
    Open,
    /// A computer has it.
    Computer,
    /// A person at this author's device has it.
    Held(Author),
    /// It is this author's, but a computer plays until they are back.
    Lent(Author),
}

impl Place {
    /// Whose seat it is, lent or not.
    pub const fn holder(self) -> Option<Author> {
        match self {
            Self::Held(holder) | Self::Lent(holder) => Some(holder),
            Self::Open | Self::Computer => None,
        }
    }

    fn taken(by: Author, occupant: &Occupant) -> Self {
        match occupant {
            Occupant::Person(_) => Self::Held(by),
            Occupant::Computer(_) => Self::Computer,
        }
    }
}

/// A room's host and seats. The default is a room that does not exist.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    host: Option<Author>,
    /// The seat that the host last gave up, or had freed.
    hosts_seat: Option<usize>,
    places: Vec<Place>,
}

impl Seats {
    /// Who opened the room.
    pub const fn host(&self) -> Option<Author> {
        self.host
    }

    /// Whether `author` opened the room, or sits where its opener did, as a host does after moving to a new device.
    pub fn is_host(&self, author: Author) -> bool {
        let heir = self.hosts_seat.and_then(|seat| self.places[seat].holder());
        self.host.is_some_and(|host| host == author || heir == Some(author) && !self.is_seated(host))
    }

    /// Each seat in order.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// Whether `author` holds any seat.
    pub fn is_seated(&self, author: Author) -> bool {
        self.places.iter().any(|place| place.holder() == Some(author))
    }

    /// Who is there, given the author of each socket.
    pub fn presence(&self, sockets: &(impl Iterator<Item = Author> + Clone)) -> Presence {
        let is_here = |author: Option<Author>| sockets.clone().any(|socket| Some(socket) == author);
        Presence {
            seats: (0..self.places.len()).filter(|&seat| is_here(self.places[seat].holder())).collect(),
            host: is_here(self.host),
            watchers: sockets.clone().filter(|&author| !self.is_seated(author)).count(),
        }
    }

    /// Takes in an entry that the relay has admitted.
    pub fn apply(&mut self, entry: &Entry) {
        if let Event::Vacate(seat) = entry.event
            && self.places.get(seat).and_then(|place| place.holder()).is_some_and(|holder| self.host == Some(holder))
        {
            self.hosts_seat = Some(seat);
        }
        let mut change = |seat: usize, change: &dyn Fn(Place) -> Place| {
            if let Some(place) = self.places.get_mut(seat) {
                *place = change(*place);
            }
        };
        match &entry.event {
            Event::Open { seats, .. } => {
                let place =
                    |seat: &Option<Occupant>| seat.as_ref().map_or(Place::Open, |who| Place::taken(entry.by, who));
                *self = Self { host: Some(entry.by), hosts_seat: None, places: seats.iter().map(place).collect() };
            }
            Event::Sit { seat, occupant } => change(*seat, &|_| Place::taken(entry.by, occupant)),
            Event::Vacate(seat) => change(*seat, &|_| Place::Open),
            Event::Lend(seat) => change(*seat, &|place| place.holder().map_or(place, Place::Lent)),
            Event::Act(_) => {}
        }
    }

    /// Whether `author` may append `event` now.
    pub fn admit(&self, author: Author, event: &Event, presence: &Presence) -> Result<(), Refusal> {
        let require = |is_met: bool, refusal: Refusal| if is_met { Ok(()) } else { Err(refusal) };
        let place = |seat: usize| self.places.get(seat).copied().ok_or(Refusal::NoSuchSeat);
        let (is_host, is_seated) = (self.is_host(author), self.is_seated(author));
        // A room must not be stuck when it is the host who has gone for good.
        let is_in_charge = is_host || (is_seated && !presence.host);
        let may_stand_in = |seat: usize| (is_host || is_seated) && !presence.seats.contains(&seat);

        require(event.is_within_limits(), Refusal::TooLong)?;
        require(self.host.is_some() || matches!(event, Event::Open { .. }), Refusal::NoRoom)?;
        match *event {
            Event::Open { ref seats, .. } => {
                require(self.host.is_none(), Refusal::AlreadyOpen)?;
                require(SEAT_COUNTS.contains(&seats.len()), Refusal::NoSuchSeat)
            }
            Event::Sit { seat, occupant: Occupant::Person(_) } => {
                require(place(seat)? == Place::Open || place(seat)?.holder() == Some(author), Refusal::SeatTaken)
            }
            Event::Sit { seat, occupant: Occupant::Computer(_) } => {
                require(place(seat)?.holder().is_none(), Refusal::SeatTaken)?;
                require(is_in_charge, Refusal::NotAllowed)
            }
            Event::Vacate(seat) => {
                let is_allowed = match place(seat)? {
                    Place::Open => false,
                    Place::Computer => is_in_charge,
                    Place::Held(holder) | Place::Lent(holder) => holder == author || is_host || may_stand_in(seat),
                };
                require(is_allowed, Refusal::NotAllowed)
            }
            Event::Lend(seat) => {
                require(matches!(place(seat)?, Place::Held(_)) && may_stand_in(seat), Refusal::NotAllowed)
            }
            Event::Act(_) => require(is_seated, Refusal::NotSeated),
        }
    }
}
