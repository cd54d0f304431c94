//! The addresses of the server and of its callers, as they are beyond any proxy.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::HeaderMap;
use tournoi_base::{Message, message};
use url::{Host, Url};

use crate::headers::header;

/// A scheme, a host and a port, written as a browser writes them.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin(Url);

impl FromStr for Origin {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_bare = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str().trim_end_matches('/') == url.origin().ascii_serialization()
        };
        let url = Url::parse(text).ok().filter(is_bare);
        url.map(Self).ok_or_else(|| message!("bad-public-url"))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.origin().ascii_serialization())
    }
}

impl Origin {
    /// As the caller typed it.
    pub(crate) fn of_request(port: u16, headers: &HeaderMap) -> Self {
        // Each proxy on the way adds its own to the list.
        let first = |name| header(headers, name)?.split(',').next().map(str::trim);
        let is_https =
            first("x-forwarded-proto").is_some_and(|one| one.eq_ignore_ascii_case("https"));
        let scheme = if is_https { "https" } else { "http" };
        let own = format!("localhost:{port}");
        let mut hosts =
            [first("x-forwarded-host"), first("host"), Some(&own)].into_iter().flatten();
        hosts.find_map(|host| format!("{scheme}://{host}").parse().ok()).expect("the last is sound")
    }

    pub(crate) fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// Whether it leads each computer to itself, and so no student to the server.
    pub fn is_local(&self) -> bool {
        let is_local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        match self.0.host() {
            Some(Host::Ipv4(ip)) => is_local(ip.into()),
            Some(Host::Ipv6(ip)) => is_local(ip.to_canonical()),
            Some(Host::Domain(name)) => {
                name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
            }
            None => true,
        }
    }
}

/// The other end of a connection.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

impl Peer {
    /// A proxy is believed only if it is on this computer, or the server was told that it has one.
    pub(crate) fn caller(self, has_proxy: bool, headers: &HeaderMap) -> IpAddr {
        let peer = self.0.to_canonical();
        let is_proxy = peer.is_loopback() || has_proxy;
        // The caller may have written all but the last.
        let last = header(headers, "x-forwarded-for").and_then(|list| list.rsplit(',').next());
        last.filter(|_| is_proxy).and_then(|one| one.trim().parse().ok()).unwrap_or(peer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_writes_it() {
        for (given, written, is_local) in [
            ("http://host:80", "http://host", false),
            ("HTTPS://Arena.Example.org:443/", "https://arena.example.org", false),
            ("https://host:80", "https://host:80", false),
            ("http://arène.example", "http://xn--arne-6oa.example", false),
            ("http://192.168.1.4:8080", "http://192.168.1.4:8080", false),
            ("http://0.0.0.0:8080", "http://0.0.0.0:8080", true),
            ("http://127.0.1.1", "http://127.0.1.1", true),
            ("http://[::]:8080", "http://[::]:8080", true),
            ("http://LOCALHOST:8080", "http://localhost:8080", true),
        ] {
            let origin: Origin = given.parse().unwrap();
            assert_eq!((&*origin.to_string(), origin.is_local()), (written, is_local));
        }
        for bad in ["host", "ftp://host", "http://host/path", "http://a@host", "http://host?x"] {
            assert!(bad.parse::<Origin>().is_err(), "{bad}");
        }
    }
}
