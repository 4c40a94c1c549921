//! The online judges: how each compares outputs, builds sources and stretches its limits. Nothing
//! here touches a file or a process.

mod compare;
mod items;
mod standard;
mod tokens;

pub(crate) use self::compare::{Blanks, Case, Comparison, Mismatch, Tolerance, decimal};
pub(crate) use self::items::Order;
pub(crate) use self::standard::{Judgement, Notation, Standard};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OnlineJudge {
    pub name: &'static str,
    hosts: &'static [&'static str],
    pub standard: Standard,
    /// Whether slow languages get Baekjoon's extra time and memory, and Java its large first heap.
    pub has_allowances: bool,
    /// What it defines for a source, so that the source can tell where it runs.
    pub macros: &'static [&'static str],
}

impl OnlineJudge {
    pub(crate) const ALL: [Self; 4] =
        [Self::BAEKJOON, Self::ATCODER, Self::CODEFORCES, Self::KATTIS];

    pub(crate) const BAEKJOON: Self = Self {
        name: "baekjoon",
        hosts: &["acmicpc.net", "boj.kr"],
        standard: Standard::stated(Comparison::BAEKJOON),
        has_allowances: true,
        macros: &["ONLINE_JUDGE", "BOJ"],
    };

    pub(crate) const ATCODER: Self = Self {
        name: "atcoder",
        hosts: &["atcoder.jp"],
        standard: Standard::tolerant(Comparison::TOKENS),
        has_allowances: false,
        macros: &["ONLINE_JUDGE", "ATCODER"],
    };

    pub(crate) const CODEFORCES: Self = Self {
        name: "codeforces",
        hosts: &["codeforces.com"],
        standard: Standard::tolerant(Comparison { case: Case::FreeInYesNo, ..Comparison::TOKENS }),
        has_allowances: false,
        macros: &["ONLINE_JUDGE"],
    };

    pub(crate) const KATTIS: Self = Self {
        name: "kattis",
        hosts: &["kattis.com"],
        standard: Standard::stated(Comparison::KATTIS),
        has_allowances: false,
        macros: &[],
    };

    /// testcase.ac, for the problems that it has from elsewhere than Baekjoon.
    pub(crate) const TESTCASE_AC: Self = Self { has_allowances: false, ..Self::BAEKJOON };

    pub(crate) const UNKNOWN: Self =
        Self { name: "", hosts: &[], standard: Standard::UNKNOWN, ..Self::BAEKJOON };

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|judge| judge.name.eq_ignore_ascii_case(name))
    }

    /// The judge that a problem's page is on.
    pub(crate) fn at(link: &str) -> Option<Self> {
        let address = link.split_once("://").map_or(link, |(_, rest)| rest);
        let host = format!(".{}", address.split('/').next()?.trim().to_lowercase());
        let is_on = |own: &&str| host.ends_with(&format!(".{own}"));
        Self::ALL.into_iter().find(|judge| judge.hosts.iter().any(is_on))
    }
}

impl Default for OnlineJudge {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_shows_its_judge_by_its_host_alone() {
        for (link, name) in [
            ("https://www.acmicpc.net/problem/1000", Some("baekjoon")),
            ("boj.kr/1000", Some("baekjoon")),
            ("https://m1.codeforces.com/contest/4/problem/A", Some("codeforces")),
            ("https://open.kattis.com/problems/hello", Some("kattis")),
            ("https://example.org/atcoder.jp", None),
            ("https://notatcoder.jp/", None),
        ] {
            assert_eq!(OnlineJudge::at(link).map(|judge| judge.name), name, "{link}");
        }
    }
}
