//! The page before any problem is in it, and the files that it loads.

use maud::{Markup, html};

use super::app::App;
use super::library::Library;
use super::{panels, words};
use crate::Lang;
use crate::judges::OnlineJudge;
use crate::render::page::{STYLE, frame};
use crate::report::page::STYLES;
use crate::syntax::SourceLanguage;
use crate::text::Text;

const SCRIPTS: [(&str, &str); 7] = [
    ("main.js", include_str!("assets/main.js")),
    ("dom.js", include_str!("assets/dom.js")),
    ("editor.js", include_str!("assets/editor.js")),
    ("outcome.js", include_str!("assets/outcome.js")),
    ("problem.js", include_str!("assets/problem.js")),
    ("server.js", include_str!("assets/server.js")),
    ("stepper.js", include_str!("assets/stepper.js")),
];

/// Its media type, and its text.
pub(super) fn asset(name: &str) -> Option<(&'static str, String)> {
    if name == "style.css" {
        let all = [STYLE, &STYLES.concat(), include_str!("assets/style.css")];
        return Some(("text/css; charset=utf-8", all.concat()));
    }
    let (_, script) = SCRIPTS.into_iter().find(|(known, _)| *known == name)?;
    Some(("text/javascript; charset=utf-8", script.into()))
}

pub(super) fn page(app: &App, lang: Lang) -> String {
    let say = |text: Text| text.get(lang).to_owned();
    let (other, its_name) =
        if lang == Lang::Korean { ("en", "English") } else { ("ko", "한국어") };
    let head = html! {
        title { "whywa" }
        link rel="stylesheet" href="assets/style.css";
        script type="module" src="assets/main.js" {}
    };
    let body = html! {
        header {
            div { h1 { "whywa" } p { (say(words::motto())) } }
            a #language href={ "?lang=" (other) } lang=(other) { (its_name) }
        }
        noscript { p.callout { (say(words::needs_script())) } }
        nav aria-label=(say(words::your_problems())) {
            button #new type="button" data-problem="" { (say(words::new_problem())) }
            ul #problems {}
        }
        main {
            div { (problem(app, lang)) (solution(lang)) (reference(lang)) (options(lang)) }
            div {
                details #understood .card open hidden {
                    summary { h2 { (say(words::understood())) } }
                    div #format-part {
                        (editor("format", words::format(), words::format_hint(), lang))
                        p.aside { (say(words::about_format())) }
                    }
                    div #format-fault role="status" {}
                    div #inputs {}
                }
                section #result .card tabindex="-1" aria-label=(say(words::result())) {
                    p #outdated .callout .while-idle hidden { (say(words::outdated())) }
                    div #outcome {}
                    p #promise .aside { (say(words::promise())) }
                }
            }
        }
        footer {
            button #run type="button" aria-keyshortcuts="Control+Enter" data-stop=(say(words::stop())) { (say(words::run())) }
            progress #bar hidden aria-label=(say(words::running())) {}
            span #doing {}
            span.aside.while-idle #keys { (say(words::keys())) }
            span #spoken role="status" {}
            p #trouble .fault role="alert" data-offline=(say(words::offline())) data-large=(say(words::too_large()))
                data-no-problem=(say(words::no_problem())) {}
        }
    };
    frame(head, body, lang)
}

fn problem(app: &App, lang: Lang) -> Markup {
    let say = |text: Text| text.get(lang).to_owned();
    html! {
        section.card {
            h2 { span.step { "1" } span #title { (say(words::the_problem())) } }
            p #facts .aside {}
            div #problem-fault role="status" {}
            details #sheet-part hidden { summary { (say(words::as_read())) } div #sheet {} }
            details #statement-part open {
                summary hidden { (say(words::paste_statement())) }
                textarea #statement rows="4" aria-label=(say(words::statement())) placeholder=(say(words::statement_hint())) {}
                button #read type="button" hidden { (say(words::read())) }
            }
            div #picker {
                label.wide { (say(words::pick())) input #query type="search" autocomplete="off" placeholder=(say(words::pick_hint())); }
                ul #found { (panels::found(&Vec::from_iter(Library::built_in()), lang)) }
                @if app.home.collection.is_none() { p.aside { (say(words::no_collection())) } }
                @if app.hears_the_companion { p.aside { (say(words::companion())) } }
            }
        }
    }
}

fn solution(lang: Lang) -> Markup {
    html! {
        section.card {
            div.heading {
                h2 { span.step { "2" } (words::your_code().get(lang)) }
                select #sources aria-label=(words::which_file().get(lang)) { (panels::sources(&[], None, lang)) }
            }
            (editor("solution", words::your_code(), words::code_hint(), lang))
            p #picked .aside hidden { (words::picked().get(lang)) }
        }
    }
}

fn reference(lang: Lang) -> Markup {
    let say = |text: Text| text.get(lang).to_owned();
    html! {
        section #reference-part .card {
            div.heading {
                h2 { span.step { "3" } (say(words::reference())) }
                button #copy type="button" hidden data-done=(say(words::copied())) { (say(words::copy_prompt())) }
            }
            details #prompt-part hidden {
                summary.aside { (say(words::see_prompt())) }
                textarea #prompt rows="8" readonly aria-label=(say(words::see_prompt())) {}
            }
            (editor("reference", words::reference(), words::reference_hint(), lang))
            div role="status" { div #agreement {} div #reference-fault {} }
            details #checker-part {
                summary { (say(words::checker())) " " code.aside { "--checker" } }
                (editor("checker", words::checker(), words::checker_hint(), lang))
            }
        }
    }
}

/// A box that saves itself as a file. Each of its parts has an id that begins with the `slot`.
fn editor(slot: &str, label: Text, hint: Text, lang: Lang) -> Markup {
    html! {
        textarea #(slot) rows="7" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
            aria-label=(label.get(lang)) placeholder=(hint.get(lang)) {}
        div.file.aside #{ (slot) "-file" } hidden {
            code #{ (slot) "-name" } {}
            @if slot == "format" {
                button #format-reset type="button" { (words::reset_format().get(lang)) }
            } @else {
                select #{ (slot) "-ending" } aria-label=(words::language().get(lang)) {
                    @for (language, ending) in SourceLanguage::all() { option value=(ending) { (language.name()) } }
                }
            }
        }
        div.fault #{ (slot) "-trouble" } role="alert" hidden {
            p {}
            button type="button" { (words::load_file().get(lang)) }
        }
    }
}

/// Each shows its option on the command line, by which a report's advice names it.
fn options(lang: Lang) -> Markup {
    let field = |label: Text, option: &str, control: Markup| {
        html! { label { span { (label.get(lang)) " " code.aside { "--" (option) } } (control) } }
    };
    let number = |label, name, step| {
        field(label, name, html! { input type="number" name=(name) min="0" step=(step); })
    };
    let flag =
        |label, option, name| field(label, option, html! { input type="checkbox" name=(name); });
    html! {
        details #options-part .card hidden {
            summary { (words::options().get(lang)) }
            form #options {
                (number(words::time_limit(), "time-limit", "any"))
                (number(words::memory_limit(), "memory-limit", "1"))
                (number(words::search_time(), "time", "any"))
                (field(words::judge(), "judge", html! { select name="judge" {
                    option value="" { (words::as_stated().get(lang)) }
                    @for judge in OnlineJudge::ALL { option { (judge.name) } }
                } }))
                (number(words::tolerance(), "tolerance", "any"))
                (flag(words::any_order(), "any-order", "any-order"))
                (flag(words::ignore_case(), "ignore-case", "ignore-case"))
                (flag(words::pypy(), "toolchain pypy3", "pypy"))
            }
            h3 { (words::kept_tests().get(lang)) }
            p.aside { (words::about_kept().get(lang)) }
            ul #kept {}
        }
    }
}
