//! Where a request comes from, and how much each address is using.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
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
            headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        self.address_header.as_ref().and_then(forwarded).unwrap_or(peer).into()
    }
}

/// Counts sockets, by address and in all.
#[derive(Default)]
pub struct Census(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    by_address: HashMap<Address, usize>,
    total: usize,
}

/// One socket's place in a [`Census`], until it is dropped.
pub struct Counted<'a> {
    census: &'a Census,
    address: Address,
    /// The counts when it came, itself included.
    pub from_address: usize,
    pub total: usize,
}

impl Census {
    pub fn count(&self, address: Address) -> Counted<'_> {
        let counts = &mut *self.0.lock();
        let from_address = counts.by_address.entry(address).or_default();
        *from_address += 1;
        counts.total += 1;
        Counted { census: self, address, from_address: *from_address, total: counts.total }
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        let counts = &mut *self.census.0.lock();
        counts.total -= 1;
        if let Some(others) = counts.by_address.remove(&self.address).map(|count| count - 1).filter(|&left| left > 0) {
            counts.by_address.insert(self.address, others);
        }
    }
}

/// How many rooms each address may still open.
pub struct RoomAllowance(DefaultKeyedRateLimiter<Address>);

impl RoomAllowance {
    pub fn per_hour(rooms: NonZeroU32) -> Self {
        Self(RateLimiter::keyed(Quota::per_hour(rooms)))
    }

    pub fn take(&self, address: Address) -> bool {
        self.0.check_key(&address).is_ok()
    }

    pub fn forget_idle_addresses(&self) {
        self.0.retain_recent();
    }
}
