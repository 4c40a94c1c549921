//! A problem from the Competitive Companion extension. It has samples and limits, but no statement.

use serde::Deserialize;

use super::app::{App, Arrival};
use super::home::setting;
use super::words;
use crate::parts::tidy::line_feeds;
use crate::problems::Protocol;
use crate::problems::folder::METADATA;
use crate::text::Text;

/// It sends to all of these. CP Editor's and CPH's come last, so that those still work beside whywa.
pub(super) const PORTS: [u16; 7] = [10043, 10042, 6174, 4244, 1327, 10045, 27121];
const MOST_TESTS: usize = 500;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    name: String,
    #[serde(default)]
    url: String,
    #[serde(default)]
    interactive: bool,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    file_name: Option<String>,
}

#[derive(Deserialize)]
struct Batch {
    id: String,
}

/// A problem that is there already stays as it is.
pub(super) fn receive(app: &App, message: &[u8]) -> Result<(), Text> {
    let message: Message =
        serde_json::from_slice(message).map_err(words::not_from_the_companion)?;
    if message.tests.len() > MOST_TESTS {
        return Err(words::too_many_tests(MOST_TESTS));
    }
    let (title, link) = (setting("title", &*message.name), setting("externalLink", &*message.url));
    // Some judges have one address for a whole contest.
    let known = app.home.problem_with(&[&title, &link]).filter(|_| !message.url.is_empty());
    let create = || app.home.create(&message.name, &message.files(title.clone() + &link));
    let problem = known.map_or_else(create, Ok)?;
    let batch = message.batch.map(|batch| batch.id);
    if batch.is_none() || batch != app.arrival.get().1.batch {
        app.arrival.set(Arrival { problem, batch });
    }
    Ok(())
}

impl Message {
    /// `settings` is how its `metadata.yaml` begins.
    fn files(&self, mut settings: String) -> Vec<(String, String)> {
        // A limit that a folder could not have is the extension's misreading.
        for (key, limit, most) in
            [("timeLimitMs", self.time_limit, 3.6e6), ("memoryLimitMb", self.memory_limit, 1e6)]
        {
            settings.extend(
                limit.filter(|it| (1.0..=most).contains(it)).map(|it| setting(key, it as u64)),
            );
        }
        let file = |stream: &Option<Stream>| {
            stream.as_ref()?.file_name.clone().filter(|it| Protocol::takes(it))
        };
        if let Some((input, output)) = file(&self.input).zip(file(&self.output)) {
            settings.extend([setting("inputFile", input), setting("outputFile", output)]);
        }
        settings.extend(self.interactive.then(|| setting("interactive", true)));
        let samples = (1..).zip(&self.tests).flat_map(|(number, test): (u32, _)| {
            [("in", &test.input), ("out", &test.output)]
                .map(|(ending, text)| (format!("{number}.{ending}"), line_feeds(text)))
        });
        samples.chain([(METADATA.into(), settings)]).collect()
    }
}
