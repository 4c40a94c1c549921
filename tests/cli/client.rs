//! Talks with `whywa open` as its page does. The tests for Windows and the benchmark use it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};

pub const OPTIONS: &str = "--no-browser --companion-port 0 --lang en";

pub struct Client {
    pub process: Child,
    pub host: String,
    /// It holds the secret.
    pub path: String,
    /// The latest news on each topic.
    pub news: Map<String, Value>,
}

impl Client {
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, path) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { process, host: host.into(), path: format!("/{path}"), news: Map::new() }
    }

    pub fn act(&self, problem: &str, action: Value) -> Value {
        self.post("action", problem, &action)
    }

    /// Follows the news until they are as `wanted`.
    #[track_caller]
    pub fn until(&mut self, problem: &str, wanted: impl Fn(&Map<String, Value>) -> bool) {
        let end = Instant::now() + Duration::from_secs(240);
        let mut waits = false;
        while !(waits && wanted(&self.news)) {
            assert!(Instant::now() < end, "{:?}", self.news);
            let seen =
                Value::from_iter(self.news.iter().map(|(name, it)| (name, it["version"].clone())));
            let news = self.post("news", problem, &json!({ "seen": seen, "waits": waits }));
            self.news.extend(news.as_object().unwrap().clone());
            waits = true;
        }
    }

    /// Until the result for the files as they are has these words; and if it is to be `whole`, until
    /// the check has ended.
    #[track_caller]
    pub fn until_it_says(&mut self, problem: &str, words: &str, whole: bool) {
        self.until(problem, |news| {
            let (progress, card) = (&news["progress"], news["outcome"]["card"].as_str().unwrap());
            let (is_fresh, has_ended) =
                (progress["outdated"] == false, progress["doing"].is_null());
            assert!(!(is_fresh && has_ended) || card.contains(words), "no {words:?} in {card}");
            is_fresh && card.contains(words) && (has_ended || !whole)
        });
    }

    fn post(&self, route: &str, problem: &str, body: &Value) -> Value {
        let problem = String::from_iter(problem.bytes().map(|byte| format!("%{byte:02x}")));
        let head =
            format!("POST {}{route}?problem={problem} HTTP/1.1\r\nHost: {}", self.path, self.host);
        let (status, reply) = send(&self.host, &head, body.to_string().as_bytes());
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // Where it can be asked to end, it clears its temporary folders away.
        match self.process.try_wait() {
            Ok(None) if cfg!(unix) => {
                _ = Command::new("sh").arg("-c").arg(format!("kill {}", self.process.id())).status()
            }
            _ => _ = self.process.kill(),
        }
        _ = self.process.wait();
    }
}

/// The status, and the whole response.
pub fn send(host: &str, head: &str, body: &[u8]) -> (u16, String) {
    let rest = "Content-Type: application/json\r\nConnection: close";
    let head = format!("{head}\r\n{rest}\r\nContent-Length: {}\r\n\r\n", body.len());
    let (mut stream, mut response) = (TcpStream::connect(host).unwrap(), Vec::new());
    // A server that refuses a request need not read it to its end.
    _ = stream.write_all(&[head.as_bytes(), body].concat());
    _ = stream.read_to_end(&mut response);
    let response = String::from_utf8(response).unwrap();
    (response.split(' ').nth(1).map_or(0, |status| status.parse().unwrap()), response)
}
