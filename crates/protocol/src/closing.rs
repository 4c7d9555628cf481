/// Why the relay ended a socket. It is sent as the close frame's code, with the message as its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[repr(u16)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its case")]
pub enum Closing {
    #[error("the relay is restarting")]
    Restarting = 4000,
    #[error("the relay heard nothing for too long")]
    Silent = 4001,
    #[error("the relay cannot read its database just now")]
    Storage = 4002,
    #[error("the relay has as many visitors as it allows")]
    Crowded = 4003,
    #[error("the relay got too many messages from this page")]
    TooManyMessages = 4004,

    #[error("the relay got a message that it cannot read")]
    Malformed = 4100,
    #[error("the relay got a message that is too long")]
    TooLong = 4101,
    #[error("the first message to the relay must be a hello")]
    NoHello = 4102,
    #[error("this page is older than the relay or the room, and must be updated")]
    ClientOutdated = 4103,
    #[error("the relay is older than this page, and must be updated")]
    RelayOutdated = 4104,
    #[error("the relay does not take players from this site")]
    Origin = 4105,
    #[error("this room is open in too many of your tabs")]
    Replaced = 4106,
}

impl Closing {
    const ALL: [Self; 12] = [
        Self::Restarting,
        Self::Silent,
        Self::Storage,
        Self::Crowded,
        Self::TooManyMessages,
        Self::Malformed,
        Self::TooLong,
        Self::NoHello,
        Self::ClientOutdated,
        Self::RelayOutdated,
        Self::Origin,
        Self::Replaced,
    ];

    /// The WebSocket close code.
    pub const fn code(self) -> u16 {
        self as u16
    }

    /// What a close code means. A final one that a newer relay made up means that the client is outdated.
    pub fn from_code(code: u16) -> Option<Self> {
        let known = Self::ALL.into_iter().find(|closing| closing.code() == code);
        if known.is_none() && Self::is_final_code(code) { Some(Self::ClientOutdated) } else { known }
    }

    /// Whether connecting again would only end the same way.
    pub const fn is_final(self) -> bool {
        Self::is_final_code(self.code())
    }

    const fn is_final_code(code: u16) -> bool {
        matches!(code, 4100..4200)
    }
}
