//! What leaves the page or outlasts it: links, records, saves and settings. `docs/formats.md` describes each.

mod backup;
mod bookmark;
mod doors;
mod invitation;
mod kept_reviews;
mod ladder_log;
pub mod link;
mod link_error;
mod pace;
mod page;
mod pasted;
mod preferences;
mod progress;
pub(crate) mod query;
pub mod record;
mod save;
mod seating;
mod settings;
mod settings_v1;
mod speed;
mod stored;
pub(crate) mod typed;
mod way;

pub(crate) use self::pace::{DAY_MS, HOUR_MS, MINUTE_MS};
pub use self::{
    backup::{Backup, BackupError, MAX_BACKUP_BYTES},
    bookmark::Bookmark,
    doors::{Door, Doors},
    invitation::{Invitation, InvitationError, MAX_INVITATION_BYTES},
    kept_reviews::KeptReviews,
    ladder_log::{LadderEntry, LadderLog, LadderOutcome},
    link_error::LinkError,
    pace::Pace,
    page::Page,
    preferences::{Preferences, Theme},
    progress::{Attempt, Progress},
    save::Save,
    seating::Seating,
    settings::Settings,
    speed::Speed,
    stored::{Shared, StorageFault, Stored, Unreadable},
    way::{Teams, Way},
};
