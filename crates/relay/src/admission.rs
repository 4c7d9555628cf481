//! Where a request comes from, and how much each address is using.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
};

use axum::http::{
    HeaderMap, HeaderName,
    header::{HOST, ORIGIN},
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::options::Trust;

/// One client, or one household or school: an IPv4 address, or an IPv6 /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip @ IpAddr::V4(_) => ip,
        })
    }
}

impl Trust {
    /// A request with no origin is not from a page, and could have claimed any.
    pub fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(ORIGIN) else { return true };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(HOST).and_then(|host| host.to_str().ok());
        let is_own =
            origin.split_once("://").zip(host).is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host));
        is_own || self.allow_origin.iter().any(|allowed| allowed == "*" || allowed == origin)
    }

    /// Only the header's last item was written by the proxy. The rest is whatever the client claimed.
    pub fn address(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let forwarded = |name: &HeaderName| {
            parse_ip(headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim())
        };
        self.address_header.as_ref().and_then(forwarded).unwrap_or(peer).into()
    }
}

/// Some proxies add the client's port, and some put an IPv6 address in brackets even without one.
fn parse_ip(text: &str) -> Option<IpAddr> {
    match text.parse::<SocketAddr>() {
        Ok(address) => Some(address.ip()),
        Err(_) => text.trim_matches(['[', ']']).parse().ok(),
    }
}

/// Counts sockets, by address and in all.
#[derive(Default)]
pub struct SocketCounter(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    by_address: HashMap<Address, usize>,
    total: usize,
}

/// One socket's place in a [`SocketCounter`], until it is dropped.
pub struct CountGuard<'a> {
    counter: &'a SocketCounter,
    address: Address,
    /// The counts when it came, itself included.
    pub from_address: usize,
    pub total: usize,
}

impl SocketCounter {
    pub fn count(&self, address: Address) -> CountGuard<'_> {
        let counts = &mut *self.0.lock();
        let from_address = counts.by_address.entry(address).or_default();
        *from_address += 1;
        counts.total += 1;
        CountGuard { counter: self, address, from_address: *from_address, total: counts.total }
    }
}

impl Drop for CountGuard<'_> {
    fn drop(&mut self) {
        let counts = &mut *self.counter.0.lock();
        counts.total -= 1;
        match counts.by_address.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => {
                counts.by_address.remove(&self.address);
            }
        }
    }
}

/// How many rooms each address may still open.
pub struct RoomRateLimiter(DefaultKeyedRateLimiter<Address>);

impl RoomRateLimiter {
    pub fn per_hour(rooms: NonZeroU32) -> Self {
        Self(RateLimiter::keyed(Quota::per_hour(rooms)))
    }

    pub fn try_take(&self, address: Address) -> bool {
        self.0.check_key(&address).is_ok()
    }

    pub fn forget_idle_addresses(&self) {
        self.0.retain_recent();
    }
}
