//! What reaches a player whose page is closed.

use serde::{Deserialize, Serialize};

/// Why a player is woken. Their own device puts it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notice {
    /// Someone has taken a seat.
    Joined,
    /// Theirs is the next move that a person makes.
    Turn,
    /// A question waits for their answer.
    Asked,
    /// The game is over.
    Ended,
}

/// Where a browser takes Web Push, as its `PushSubscription` tells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushAddress {
    /// A URL at the browser's push service.
    pub endpoint: String,
    /// The browser's public key, in base64url.
    pub p256dh: String,
    /// Its authentication secret, in base64url.
    pub auth: String,
}
