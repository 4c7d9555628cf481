//! What came of a file from another device.

use super::{label, message::Message};
use crate::{
    app::{App, Merged},
    formats::{BackupError, MAX_BACKUP_BYTES, StorageFault, Unreadable},
};

/// What the last file added, or why it added nothing.
pub fn outcome(app: &App) -> Option<Result<Message, Message>> {
    Some(app.restored?.map(added).map_err(refusal))
}

/// Why a file was not taken in.
pub fn refusal(error: BackupError) -> Message {
    let cause = match error {
        BackupError::TooLong => Message::BackupTooLong { megabytes: MAX_BACKUP_BYTES >> 20 },
        BackupError::Foreign => Message::BackupForeign,
        BackupError::Unreadable(Unreadable::Damaged) => Message::BackupDamaged,
        BackupError::Unreadable(Unreadable::Newer) => Message::BackupNewer,
        BackupError::Storage(StorageFault::Full) => Message::BackupDoesNotFit,
        BackupError::Storage(fault) => label::storage_fault(fault),
    };
    Message::sentences([cause, Message::NothingWasChanged])
}

fn added(Merged { games, rooms, other_seats, has_changed }: Merged) -> Message {
    let summary = if has_changed { Message::BackupMerged { games, rooms } } else { Message::BackupHeldNothingNew };
    Message::sentences(
        [summary].into_iter().chain((other_seats > 0).then_some(Message::BackupOtherSeats { rooms: other_seats })),
    )
}
