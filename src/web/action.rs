//! What the student can have done.

use std::fs::File;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use super::app::App;
use super::desk::Desk;
use super::editable::{Shown, Slot, Writer};
use super::paste::Reply;
use super::preferences::Choices;
use super::{panels, paste, words};
use crate::Lang;
use crate::builtin;
use crate::problems::folder::{Folder, kept};
use crate::problems::samples::file_name;
use crate::text::Text;

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub(super) enum Action {
    /// A problem's page, as the clipboard has it. With no problem open, it makes one.
    Paste {
        text: String,
        html: String,
    },
    Search {
        query: String,
    },
    Adopt {
        id: String,
    },
    /// `version` is that of the file which the student has seen, and `ending` names a language.
    Save {
        slot: Slot,
        text: String,
        version: String,
        ending: Option<String>,
        /// Whether the text is one whole paste, and so may be a chatbot's reply.
        #[serde(default)]
        pasted: bool,
    },
    Pick {
        solution: PathBuf,
    },
    Choose {
        options: Choices,
    },
    Run,
    Stop,
    Forget {
        test: String,
    },
}

impl Action {
    pub(super) fn perform(self, app: &App, problem: &str, lang: Lang) -> Result<Value, Text> {
        let at_desk = |work: &dyn Fn(&mut Desk) -> Result<(), Text>| {
            app.at_desk(problem, work).map(|()| json!({}))
        };
        match self {
            Self::Paste { text, html } => {
                let page = paste::page(text, &html)?;
                if problem.is_empty() {
                    let files = [(page.file_name.into(), page.contents)];
                    return Ok(
                        json!({ "problem": app.home.create(&page.title.unwrap_or_default(), &files)? }),
                    );
                }
                at_desk(&|desk| {
                    desk.writer.replace(
                        &desk.folder,
                        Slot::Statement,
                        page.file_name,
                        &page.contents,
                    )?;
                    desk.settle();
                    Ok(())
                })
            }
            Self::Search { query } => {
                let found = panels::found(app.library.search(&query), lang);
                Ok(json!({ "html": found.into_string() }))
            }
            Self::Adopt { id } => {
                Ok(json!({ "problem": app.library.adopt(&id, &app.home, lang)? }))
            }
            Self::Save { slot, text, version, ending, pasted } => app.at_desk(problem, |desk| {
                Writer::require(&desk.folder, slot, &version)?;
                let reply = (pasted && slot != Slot::Format).then(|| paste::reply(&text)).flatten();
                save(desk, slot, reply.unwrap_or(Reply::of(text)), ending.as_deref())?;
                desk.settle();
                Ok(json!({ "file": Shown::of(slot.file(&desk.folder).as_deref()) }))
            }),
            Self::Pick { solution } => {
                at_desk(&|desk| desk.prefer(|it| it.solution = Some(solution.clone())))
            }
            Self::Choose { options } => {
                at_desk(&|desk| desk.prefer(|it| it.options = options.clone()))
            }
            Self::Run => {
                at_desk(&|desk| {
                    let now = desk.snapshot();
                    // A source that is made later must not take the place of the one that ran.
                    if let Some(found) = now.solution.as_ref().filter(|it| {
                        now.preferences.solution.is_none() && !Slot::Solution.takes(it)
                    }) {
                        desk.prefer(|it| it.solution = Some(found.clone()))?;
                    }
                    desk.run(&now)
                })
            }
            Self::Stop => at_desk(&|desk| {
                desk.check.stop();
                Ok(())
            }),
            Self::Forget { test } => at_desk(&|desk| kept::forget(&kept_test(desk, &test)?)),
        }
    }
}

fn save(desk: &mut Desk, slot: Slot, reply: Reply, ending: Option<&str>) -> Result<(), Text> {
    let Reply { program, mut checker } = reply;
    let own = checker.take_if(|_| slot == Slot::Checker).unwrap_or(program);
    let Desk { folder, writer, .. } = desk;
    writer.replace(folder, slot, &slot.name_for(&own, ending), &own)?;
    if let Some(code) =
        checker.filter(|_| slot == Slot::Reference && Slot::Checker.file(folder).is_none())
    {
        writer.replace(folder, Slot::Checker, &Slot::Checker.name_for(&code, None), &code)?;
    }
    // An emptied box must not turn to another source in the folder.
    if slot == Slot::Solution && own.trim().is_empty() {
        desk.prefer(|it| it.solution = Some(PathBuf::new()))?;
    }
    Ok(())
}

fn kept_test(desk: &Desk, name: &str) -> Result<PathBuf, Text> {
    let found = kept::inputs(&desk.folder).into_iter().find(|input| file_name(input) == name);
    found.ok_or_else(|| words::no_such_test(name))
}

/// The page that plays a built-in problem's answer to a kept test.
pub(super) fn animation(app: &App, problem: &str, test: &str, lang: Lang) -> Result<String, Text> {
    let (folder, input) =
        app.at_desk(problem, |desk| Ok((Folder::read(&desk.folder), kept_test(desk, test)?)))?;
    let built_in = folder.map_err(|error| error.text())?.description.built_in;
    let built_in = built_in.ok_or_else(|| words::no_such_test(test))?;
    let explanation =
        built_in.explain(&mut File::open(input).map_err(Text::of)?).map_err(|it| it.text())?;
    Ok(builtin::page(built_in, &*explanation, Some(test), lang))
}
