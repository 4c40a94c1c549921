//! What the judge says while it works.

use crate::language::catalogue;

catalogue! {
    building() => "building", "컴파일하는 중";
    searching() => "searching", "반례를 찾는 중";
    shrinking() => "shrinking the failing input", "반례를 줄이는 중";
    diagnosing() => "taking a closer look", "자세히 살펴보는 중";
}
