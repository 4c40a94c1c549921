//! Who may ask. Every program and every web page on the machine can reach the loopback address.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};

const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub(super) struct Guard {
    port: u16,
    /// It is part of every path. A cookie would go to every other port of the host as well.
    pub secret: String,
    ticket: String,
    has_a_ticket_out: AtomicBool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Admission {
    Admitted,
    /// It has the ticket, and is to be told the secret.
    Redirected,
    Refused,
}

impl Guard {
    pub(super) fn new(port: u16) -> Result<Self, getrandom::Error> {
        let word =
            || getrandom::u64().and_then(|it| Ok(format!("{it:016x}{:016x}", getrandom::u64()?)));
        Ok(Self { port, secret: word()?, ticket: word()?, has_a_ticket_out: false.into() })
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    pub(super) fn issue_ticket(&self) -> String {
        self.has_a_ticket_out.store(true, SeqCst);
        format!("http://127.0.0.1:{}/{}", self.port, self.ticket)
    }

    pub(super) fn admit(&self, path: &str, headers: &HeaderMap) -> Admission {
        let Some(host) = loopback_host(headers) else { return Admission::Refused };
        let word = path.split('/').nth(1).unwrap_or_default();
        if headers.get(ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
            Admission::Refused
        } else if is_the_same(word, &self.secret) {
            Admission::Admitted
        } else if is_the_same(word, &self.ticket) && self.has_a_ticket_out.swap(false, SeqCst) {
            Admission::Redirected
        } else {
            Admission::Refused
        }
    }
}

/// A browser names the origin of whatever posts, and a program has none.
pub(super) fn is_from_no_web_page(headers: &HeaderMap) -> bool {
    let is_an_extension =
        |origin: &[u8]| EXTENSIONS.iter().any(|it| origin.starts_with(it.as_bytes()));
    loopback_host(headers).is_some()
        && headers.get(ORIGIN).is_none_or(|it| is_an_extension(it.as_bytes()))
}

/// A web page can have its own name point at this machine, but then it asks under that name.
fn loopback_host(headers: &HeaderMap) -> Option<&str> {
    let host = headers.get(HOST)?.to_str().ok()?;
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    (["127.0.0.1", "localhost"].contains(&name) && port.parse::<u16>().is_ok()).then_some(host)
}

/// It takes as long wherever they differ.
fn is_the_same(one: &str, other: &str) -> bool {
    let differences =
        one.bytes().zip(other.bytes()).fold(0, |all, (one, other)| all | (one ^ other));
    one.len() == other.len() && differences == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_holds_once_and_only_after_it_is_issued() {
        let guard = Guard::new(1).unwrap();
        let headers = HeaderMap::from_iter([(HOST, "127.0.0.1:1".parse().unwrap())]);
        let admit = || guard.admit(&format!("/{}", guard.ticket), &headers);
        assert_eq!(admit(), Admission::Refused);
        assert!(!guard.issue_ticket().contains(&guard.secret));
        assert_eq!([admit(), admit()], [Admission::Redirected, Admission::Refused]);
    }
}
