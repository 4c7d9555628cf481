//! Where a push may go. An endpoint is a URL from a stranger, so only these are ever contacted.

use std::{net::IpAddr, str::FromStr};

use axum::http::Uri;

/// Those of Chrome, Firefox, Safari and Edge.
const BROWSERS: [&str; 4] = [
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
];

/// An origin, whose host may begin with `*.` for any name below it.
#[derive(Clone)]
pub struct Service {
    scheme: String,
    authority: String,
}

impl Service {
    pub fn of_browsers() -> impl Iterator<Item = Self> {
        BROWSERS.into_iter().map(|origin| origin.parse().expect("each is an origin"))
    }

    pub fn has(&self, endpoint: &Uri) -> bool {
        let Some(authority) = endpoint.authority().map(|authority| authority.as_str()) else { return false };
        let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte));
        let is_same_host = match self.authority.strip_prefix('*') {
            Some(parent) => authority.strip_suffix(parent).is_some_and(is_name),
            None => authority == self.authority,
        };
        is_same_host && endpoint.scheme_str() == Some(&self.scheme)
    }
}

impl FromStr for Service {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give an origin like https://push.example.org. Only a loopback address may have http";
        let uri: Uri = text.to_lowercase().parse().map_err(|_| ADVICE)?;
        let (scheme, authority) = uri.scheme_str().zip(uri.authority()).filter(|_| uri.path() == "/").ok_or(ADVICE)?;
        let is_loopback = authority.host().trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        let is_safe = scheme == "https" || scheme == "http" && is_loopback;
        is_safe.then(|| Self { scheme: scheme.to_owned(), authority: authority.to_string() }).ok_or(ADVICE)
    }
}

#[cfg(test)]
mod tests {
    use super::Service;

    fn is_a_browsers(endpoint: &str) -> bool {
        Service::of_browsers().any(|service| service.has(&endpoint.parse().unwrap()))
    }

    #[test]
    fn only_the_browsers_own_services_are_known() {
        for host in [
            "fcm.googleapis.com",
            "updates.push.services.mozilla.com",
            "web.push.apple.com",
            "wns2-par02p.notify.windows.com",
        ] {
            assert!(is_a_browsers(&format!("https://{host}/send/abc?token=1")), "{host}");
            for other in [
                "http://HOST/",
                "https://HOST:8443/",
                "https://HOST.example/",
                "https://HOST@a.example/",
                "https://a@HOST/",
                "https://a.example/HOST",
            ] {
                assert!(!is_a_browsers(&other.replace("HOST", host)), "{other} with {host}");
            }
        }
        assert!(!is_a_browsers("https://notpush.apple.com/"));
    }

    #[test]
    fn plain_http_is_only_for_loopback() {
        let is_taken = |origin: &str| origin.parse::<Service>().is_ok();
        assert!(["http://127.0.0.1:9000", "http://[::1]:9000", "https://push.example"].into_iter().all(is_taken));
        assert!(!["http://push.example", "push.example", "https://push.example/path"].into_iter().any(is_taken));
    }
}
