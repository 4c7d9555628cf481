//! The command line.

use std::{net::SocketAddr, num::NonZeroU32, path::PathBuf, time::Duration};

use axum::http::{HeaderName, Uri};
use clap::{Args, Parser};

use crate::push::Service;

#[derive(Parser)]
#[command(version, about, args_override_self = true)]
pub struct Options {
    /// The address and port to listen on. Port 0 takes any free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// The SQLite file that holds the rooms. It is created if it is missing
    #[arg(long, value_name = "FILE", default_value = "rooms.db")]
    pub db: PathBuf,
    /// Serve the built site from this folder too
    #[arg(long, value_name = "FOLDER")]
    pub site: Option<PathBuf>,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: tracing::Level,
    #[command(flatten, next_help_heading = "Trust")]
    pub trust: Trust,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
    #[command(flatten, next_help_heading = "Web Push")]
    pub push: PushOptions,
}

#[derive(Args)]
pub struct PushOptions {
    /// Send notices to players whose page is closed. The push services get this address, like `mailto:you@example.org`,
    /// to reach you
    #[arg(long, value_name = "CONTACT", value_parser = contact)]
    pub web_push: Option<String>,
    /// The key that signs them, which all of a site's relays must share. It is created if it is missing [default:
    /// push.key beside the database]
    #[arg(long, value_name = "FILE", requires = "web_push")]
    pub push_key: Option<PathBuf>,
    /// Send to this push service too, beside those of Chrome, Firefox, Safari and Edge. Repeat it for more
    #[arg(long, value_name = "ORIGIN", requires = "web_push")]
    pub push_service: Vec<Service>,
}

#[derive(Args)]
pub struct Trust {
    /// Let pages from this origin connect, like `https://example.org`, or `*` for any. Repeat it for more. The relay's
    /// own origin always may
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    pub allow_origin: Vec<String>,
    /// Take a client's address from the end of this header, like X-Forwarded-For. Use it only if every request comes
    /// through a proxy that sets it
    #[arg(long, value_name = "HEADER")]
    pub address_header: Option<HeaderName>,
}

#[derive(Args)]
pub struct Limits {
    /// Sockets in all, past which only hosts and seated players get in
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_sockets: usize,
    /// The same, for one address
    #[arg(long, value_name = "N", default_value_t = 500)]
    pub max_sockets_per_address: usize,
    /// Sockets without a seat in one room
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_watchers: usize,
    /// Entries in one room's log
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_entries: usize,
    /// Rooms in the database
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_rooms: usize,
    /// The size of the database, in megabytes
    #[arg(long, value_name = "N", default_value = "4096")]
    pub max_megabytes: NonZeroU32,
    /// New rooms from one address
    #[arg(long, value_name = "N", default_value = "300")]
    pub rooms_per_hour: NonZeroU32,
    /// Messages on one socket. Four seconds' worth may come at once
    #[arg(long, value_name = "N", default_value = "50")]
    pub messages_per_second: NonZeroU32,
    /// How long a room is kept after its last entry
    #[arg(long, value_name = "TIME", default_value = "30days", value_parser = duration)]
    pub keep: Duration,
    /// How long a room's code is kept after a player's page last showed it
    #[arg(long, value_name = "TIME", default_value = "1day", value_parser = duration)]
    pub keep_codes: Duration,
    /// Wrong codes in an hour, past which no code is looked up
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    pub wrong_codes: usize,
    /// The same, for one address
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub wrong_codes_per_address: usize,
    /// How long a socket may take to say hello, to answer a ping or to read a message. A ping follows as much silence
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub patience: Duration,
}

/// As browsers send it: in lower case, with no path and no default port.
fn origin(text: &str) -> Result<String, &'static str> {
    const ADVICE: &str = "give a scheme and a host with no path, like https://example.org";
    if text == "*" {
        return Ok(text.to_owned());
    }
    let uri: Uri = text.to_lowercase().parse().map_err(|_| ADVICE)?;
    let (scheme, authority) = uri.scheme_str().zip(uri.authority()).filter(|_| uri.path() == "/").ok_or(ADVICE)?;
    let default_port = if scheme == "https" { ":443" } else { ":80" };
    Ok(format!("{scheme}://{}", authority.as_str().trim_end_matches(default_port)))
}

fn contact(text: &str) -> Result<String, &'static str> {
    let is_mail = text.strip_prefix("mailto:").is_some_and(|address| address.contains('@'));
    let is_site = text.parse().is_ok_and(|uri: Uri| uri.scheme_str() == Some("https"));
    if is_mail || is_site { Ok(text.to_owned()) } else { Err("give mailto:you@example.org, or an https address") }
}

fn duration(text: &str) -> Result<Duration, String> {
    const CENTURY: Duration = Duration::from_secs(36_525 * 86_400);
    let duration = humantime::parse_duration(text).map_err(|error| error.to_string())?;
    let is_usable = (Duration::from_millis(10)..=CENTURY).contains(&duration);
    if is_usable { Ok(duration) } else { Err("give a time from 10ms to 100years".to_owned()) }
}
