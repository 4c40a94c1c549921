//! What a statement says of its answers: a tolerance, a free choice, an interaction.

use std::sync::OnceLock;

use regex_lite::{Captures, Regex};

use crate::prose::regex;

use super::{Page, start};

/// Regular expressions are slow, so each sees only so many sentences, and so much of each.
const MAX_SENTENCES: usize = 12;
const MAX_SENTENCE_BYTES: usize = 500;
const MAX_SECTION_BYTES: usize = 32 << 10;

struct Phrase {
    /// A sentence without this is not worth the pattern. Both are in lower case.
    word: &'static str,
    pattern: &'static str,
    #[cfg_attr(not(test), expect(dead_code))]
    example: &'static str,
    regex: OnceLock<Regex>,
}

const fn phrase(word: &'static str, pattern: &'static str, example: &'static str) -> Phrase {
    Phrase { word, pattern, example, regex: OnceLock::new() }
}

#[rustfmt::skip]
static ANY_ANSWER: [Phrase; 19] = [
    phrase("any", r"\b(print|output)(ing)? (out )?any\b", "If several fit, print any of them."),
    phrase("any", r"\bany\b[^,]* (is|are|be) (considered |judged )?(as )?(accept|correct)", "Any such path is accepted."),
    phrase("any", r"\b(print|output).* in any order", "Print the edges in any order."),
    phrase("any", r"\b(print|output)[^,]*[—–:-] any\b", "Print two numbers — any such pair."),
    phrase("any", r"\b(several|multiple|many|more than one)\b.*, .*((find|choose|pick|report) any|any of them)\b", "If there are many, find any."),
    phrase("any", r"\bany of the (possible|optimal) (answers|solutions)", "The row is any of the possible solutions."),
    phrase("one", r"\b(print|find|show) one such\b|\bconstruct one\b", "Find one such path."),
    phrase("arbitrar", r"\b(print|output).*\barbitrary (order|one)", "Output them in arbitrary order."),
    phrase("one", r"\b(several|multiple|many)\b.*(print|output) (just |only )?one( of them|\W*$)", "If there are several, print one of them."),
    phrase("아무", r"아무 ?(거|것이|순서|[가-힣]+ ?이?나 ).*(출력|인정|상관)", "답이 여럿이면 아무거나 출력한다."),
    phrase("하나", r"(여러|여럿|이상).*(그 ?중|중에?서?) ?(하나|한 ?가지|한 ?개)(만|를)? ?(만 )?출력", "여러 가지면 그중 하나만 출력한다."),
    phrase("출력해도", r"(어떤|어느|무엇).*출력해도", "어느 것을 출력해도 된다."),
    phrase("임의", r"임의(의|로) [^,]*출력", "임의의 순서로 출력한다."),
    phrase("순서", r"출력.*순서는 (상관|관계) ?(이 )?없|순서에? ?(상관|관계) ?없이 출력", "출력하는 순서는 상관없다."),
    phrase("出力しても", r"(どれ|いずれ|どの|どちら|何).*出力しても", "どれを出力してもよい。"),
    phrase("つ", r"(どれか|いずれか|ものを|例を|ならば|場合は)[ 、$]*(1|一|ひと)[ $]*つを?(出力|構築|構成|求め|示)", "存在する場合はひとつ出力せよ。"),
    phrase("正解", r"(どれ|いずれ)(でも|も).*正解", "複数ある場合、どれでも正解となる。"),
    phrase("順", r"(任意の|好きな)順(序|番)?で出力|出力.*順(序|番).*(問わ|問い|任意)", "任意の順で出力してよい。"),
    phrase("任意", r"複数.*任意の.*出力", "複数あるなら任意のものを出力せよ。"),
];

/// Freedoms that leave one answer. They are taken out of a sentence first.
const NO_CHOICE: &[&str] = &[
    "in any case",
    "any case",
    "any register",
    "any letter",
    "any extra",
    "any number of digits",
    "not print any",
    "not output any",
    "n't print any",
    "n't output any",
];

#[rustfmt::skip]
static INTERACTION: [Phrase; 4] = [
    phrase("interactive", r"(this|it) is an interactive|(problem|task) is interactive", "This is an interactive problem."),
    phrase("flush", r"\bflush\w* (the |your |standard )*(output|stdout)", "Remember to flush the output."),
    phrase("인터랙티브", r"인터랙티브 ?(문제|이다|입니다)", "이 문제는 인터랙티브 문제이다."),
    phrase("インタラクティブ", r"インタラクティブ(な|形式の)?(問題|です)", "これはインタラクティブな問題です。"),
];

/// Each example allows 10^-6. The error itself is read by `ERROR`.
#[rustfmt::skip]
static TOLERANCE: [Phrase; 7] = [
    phrase("error", r"absolute|relative|error (of|is|up to|not|at most|less|within)", "The absolute or relative error must be at most $10^{-6}$."),
    phrase("differ", r"(answer|output|value).* differ", "Your answer may differ from ours by 1e-6."),
    phrase("precis", r"precision", "Print it with a precision of 0.000001."),
    phrase("accura", r"accura(cy|te)", "It must be accurate to within 10⁻⁶."),
    phrase("오차", r"허용|인정|정답|맞|이하여야|이내", "절대/상대 오차는 10-6까지 허용한다."),
    phrase("차이", r"(정답|답).*차이.*(허용|인정|정답)", "정답과의 차이가 10^-6 이하이면 정답이다."),
    phrase("誤差", r"正解|正答|許容|以下|以内", "絶対誤差が 10^{−6} 以下なら正解となる。"),
];

pub(super) fn read(page: &mut Page, head: &[String]) {
    let [story, input, constraints, output, notes] =
        [&page.story, &page.input, &page.constraints, &page.output, &page.notes]
            .map(|it| sentences(it));
    let sections = [&output, &constraints, &story, &notes, &input];
    page.tolerance =
        sections.iter().find_map(|section| saying(&TOLERANCE, section).find_map(|it| error(&it.1)));
    let first = |phrases, sections: &[&Vec<Sentence>]| {
        sections.iter().find_map(|it| saying(phrases, it).next()).map(|it| it.0.to_owned())
    };
    // Baekjoon's labels stand behind the title, some lines above the story.
    let label = |label: &str| {
        let is_labelled = head.iter().rev().take(8).any(|line| start(line, 500).contains(label));
        is_labelled.then(|| label.to_owned())
    };
    // A tolerance needs a special judge too.
    let special = label("스페셜 저지").filter(|_| page.tolerance.is_none());
    // A part of a page that has no heading is all in `input`.
    let unsorted = if output.is_empty() { &input } else { &output };
    page.any_answer = first(&ANY_ANSWER, &[unsorted, &story]).or(special);
    page.interaction =
        first(&INTERACTION, &sections).or(page.interaction.take()).or_else(|| label("인터랙티브"));
}

/// As it stands, and as the patterns see it.
type Sentence<'a> = (&'a str, String);

fn sentences(lines: &[String]) -> Vec<Sentence<'_>> {
    let mut room = MAX_SECTION_BYTES;
    let lines = lines.iter().map(|line| {
        let line = start(line, room);
        room -= line.len();
        line
    });
    let all =
        lines.flat_map(|line| line.split_inclusive(". ")).flat_map(|it| it.split_inclusive('。'));
    all.map(|sentence| {
        let sentence = start(sentence.trim(), MAX_SENTENCE_BYTES);
        let mut seen = sentence.to_ascii_lowercase();
        if seen.contains("any") {
            seen = NO_CHOICE.iter().fold(seen, |seen, words| seen.replace(words, ""));
        }
        (sentence, seen)
    })
    .collect()
}

fn saying<'a>(
    phrases: &'static [Phrase],
    sentences: &'a [Sentence<'a>],
) -> impl Iterator<Item = &'a Sentence<'a>> {
    phrases.iter().flat_map(move |phrase| {
        let worth = sentences.iter().filter(|(_, seen)| seen.contains(phrase.word));
        let regex = || phrase.regex.get_or_init(|| regex(phrase.pattern));
        worth.take(MAX_SENTENCES).filter(move |(_, seen)| regex().is_match(seen))
    })
}

fn error(sentence: &str) -> Option<f64> {
    static ERROR: OnceLock<Regex> = OnceLock::new();
    const PATTERN: &str = r"(?:\b(\d(?:\.\d+)?) ?(?:e|(?:\\times|\\cdot|[×⋅·*]) ?10)|\b10)[ $^{(]*[-−–] *(\d\d?)\b|\b0\.\d+";
    let level = |letter| match "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().position(|raised| raised == letter)
    {
        Some(nth) => char::from(b"0123456789-"[nth]),
        None => letter,
    };
    let sentence: String = sentence.chars().map(level).collect();
    let found: Captures = ERROR.get_or_init(|| regex(PATTERN)).captures(&sentence)?;
    let factor = found.get(1).map_or("1", |factor| factor.as_str());
    let number =
        found.get(2).map_or(found[0].to_owned(), |it| format!("{factor}e-{}", it.as_str()));
    number.parse().ok().filter(|error| *error > 0.0 && *error <= 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(output: &str) -> Page {
        let mut page = Page { output: vec![output.to_owned()], ..Page::default() };
        read(&mut page, &[]);
        page
    }

    #[test]
    fn each_phrase_finds_its_example() {
        for phrases in [&ANY_ANSWER[..], &INTERACTION, &TOLERANCE] {
            for (nth, Phrase { example, .. }) in phrases.iter().enumerate() {
                let lines = [(*example).to_owned()];
                assert!(
                    saying(&phrases[nth..=nth], &sentences(&lines)).next().is_some(),
                    "{example}"
                );
            }
        }
        for Phrase { example, .. } in &TOLERANCE {
            let page = page(example);
            assert_eq!((page.tolerance, page.any_answer), (Some(1e-6), None), "{example}");
        }
    }

    #[test]
    fn other_sentences_leave_one_exact_answer() {
        for sentence in [
            "You may print each letter in any case.",
            "You can output any letter in any case.",
            "Do not print any blank at the end.",
            "If there are several, print the smallest.",
            "Print the cost of the way from any town to any other.",
            "Print `error` if the range 10-6 is empty.",
            "없으면 아무것도 출력하지 않는다.",
            "RED, BLUE 중 하나를 출력한다.",
            "複数ある場合は最小のものを出力せよ。",
        ] {
            let Page { tolerance, any_answer, interaction, .. } = page(sentence);
            assert_eq!((tolerance, any_answer, interaction), (None, None, None), "{sentence}");
        }
    }
}
