//! What has changed since a tab last asked. Each topic has a version, which is cheap to find.

use std::collections::HashMap;
use std::hash::Hash;

use maud::Markup;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::app::App;
use super::desk::{Desk, Snapshot};
use super::editable::{Shown, Slot};
use super::reading::Reading;
use super::{panels, words};
use crate::Lang;
use crate::choices::fingerprint;
use crate::engine::Part;
use crate::render::grouped;

#[derive(Deserialize)]
pub(super) struct Question {
    /// The version of each topic that the tab shows.
    seen: HashMap<String, String>,
    /// Whether to wait until there is any.
    pub waits: bool,
}

struct News<'a> {
    question: &'a Question,
    topics: Map<String, Value>,
}

/// Under `html`, a topic has the new contents of elements, by their ids.
pub(super) fn gather(
    app: &App,
    problem: &str,
    question: &Question,
    lang: Lang,
) -> Map<String, Value> {
    let mut news = News { question, topics: Map::new() };
    let at_desk = app.at_desk(problem, |desk| {
        let now = desk.look();
        news.add("files", now.all, || files(app, desk, &now, lang));
        let (version, reading) = desk.reader.reading.get();
        news.add("reading", version, || self::reading(&reading, lang));

        // In this order, a check that is said to have ended has its last outcome.
        let (progress, (version, outcome)) = (desk.check.progress(), desk.check.outcome.get());
        let stamp = format!("{:x}", outcome.stamp);
        news.add("outcome", version, || json!({ "card": outcome.html(lang), "stamp": stamp }));
        let is_outdated = ![0, now.judged].contains(&outcome.stamp);
        news.add("progress", (&progress, is_outdated), || {
            let cases = progress.as_ref().and_then(|it| it.cases);
            let count = cases.map(|(done, all)| format!(" ({} / {})", grouped(done), grouped(all)));
            let doing = progress
                .as_ref()
                .map(|it| it.doing.get(lang).to_owned() + &count.unwrap_or_default());
            json!({ "doing": doing, "cases": cases, "outdated": is_outdated })
        });
        Ok(())
    });
    if at_desk.is_err() {
        news.add("progress", (), || json!({ "doing": null, "cases": null, "outdated": false }));
    }
    let is_gone = at_desk.is_err() && !problem.is_empty();
    news.add("problem", is_gone, || json!({ "error": is_gone.then(|| words::no_such_problem(problem).get(lang).to_owned()) }));
    let ((version, arrival), busy) = (app.arrival.get(), app.busy());
    news.add("problems", (app.home.version(), &busy), || {
        json!({ "html": html([("problems", panels::problems(&app.home, problem, &busy, lang))]) })
    });
    news.add("arrival", version, || json!({ "problem": arrival.problem }));
    news.topics
}

impl News<'_> {
    fn add(&mut self, topic: &str, state: impl Hash, contents: impl FnOnce() -> Value) {
        let version = format!("{:x}", fingerprint(&state));
        if self.question.seen.get(topic) != Some(&version) {
            let mut contents = contents();
            contents["version"] = version.into();
            self.topics.insert(topic.into(), contents);
        }
    }
}

fn html<const COUNT: usize>(parts: [(&str, Markup); COUNT]) -> Value {
    parts.into_iter().map(|(id, markup)| (id, markup.into_string())).collect()
}

fn files(app: &App, Desk { folder, .. }: &Desk, now: &Snapshot, lang: Lang) -> Value {
    let shown = |slot: Slot| Shown::of(slot.file(folder).as_deref());
    let (pasted, mut sources) = (Slot::Solution.file(folder), app.home.sources(folder));
    let picked = now
        .solution
        .as_ref()
        .filter(|_| now.solution != pasted || now.solution == now.preferences.solution);
    sources.retain(|source| Some(source) != pasted.as_ref());
    json!({
        "html": html([
            ("sources", panels::sources(&sources, picked, lang)),
            ("kept", panels::kept_tests(folder, lang)),
        ]),
        "files": {
            "solution": Shown::of(now.solution.as_deref()),
            "reference": shown(Slot::Reference),
            "checker": shown(Slot::Checker),
            "format": shown(Slot::Format),
        },
        "picked": picked.is_some(),
        "options": now.preferences.options,
    })
}

fn reading(reading: &Reading, lang: Lang) -> Value {
    let fault = |parts: &[Option<Part>], is_among: bool| {
        let fault = reading.fault.iter().filter(|(part, _)| parts.contains(part) == is_among);
        panels::fault(&Vec::from_iter(fault.flat_map(|(_, lines)| lines.clone())), lang)
    };
    let (of_inputs, of_answers) =
        ([Part::Format, Part::Sample].map(Some), [Part::Reference, Part::Checker].map(Some));
    let draft = reading.inspection.as_ref().and_then(|it| it.format.shown.as_ref());
    json!({
        "html": html([
            ("facts", panels::facts(reading, lang)),
            ("sheet", maud::PreEscaped(reading.sheet.get(lang).into())),
            ("problem-fault", fault(&[of_inputs, of_answers].concat(), false)),
            ("format-fault", fault(&of_inputs, true)),
            ("reference-fault", fault(&of_answers, true)),
            ("agreement", panels::agreement(reading, lang)),
            ("inputs", panels::inputs(reading, lang)),
        ]),
        "title": reading.title.get(lang),
        "draft": draft.map(|draft| draft.get(lang)),
        "faultyLine": reading.faulty_line,
        "prompt": reading.prompt.get(lang),
        "lacksStatement": reading.lacks_a_statement,
        "takesFormat": reading.takes_a_format,
        "takesReference": reading.takes_a_reference,
        "needsChecker": reading.needs_a_checker,
    })
}
