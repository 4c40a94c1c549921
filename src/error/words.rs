//! What errors say of places and of files.

use std::io;

use crate::text::{Text, catalogue};

/// The system speaks only English, so the common causes are said here.
pub(crate) fn cause(error: &io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::NotFound => not_found(),
        io::ErrorKind::IsADirectory => is_a_folder(),
        io::ErrorKind::PermissionDenied => not_permitted(),
        _ => Text::of(error),
    }
}

catalogue! {
    about(name, message) => "{name}: {message}", "{name}: {message}";
    at(line, column, message) =>
        "line {line}, column {column}: {message}",
        "{line}번째 줄, {column}번째 글자: {message}";
    unreadable(cause) => "cannot be read: {cause}", "읽을 수 없습니다: {cause}";
    unwritable(name, cause) => "{name}: cannot be written: {cause}", "{name}: 쓸 수 없습니다: {cause}";
    not_found() => "no such file or folder", "파일이나 폴더가 없습니다";
    is_a_folder() => "it is a folder", "파일이 아니라 폴더입니다";
    not_permitted() => "permission denied", "권한이 없습니다";
}
