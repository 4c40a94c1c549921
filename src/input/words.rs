//! What the input reader says.

use crate::text::catalogue;

catalogue! {
    mismatch(expected, found) =>
        "expected {expected}, found {found}",
        "형식이 맞지 않습니다. 와야 할 것: {expected}, 실제: {found}";
    out_of_range(what, least, most, found) =>
        "expected {what} from {least} to {most}, found {found}",
        "{what}의 범위는 {least} 이상 {most} 이하입니다(입력한 값: {found})";
    too_short(announced, brought) =>
        "expected {announced} as announced, found the end of the input after {brought}",
        "{announced}가 있어야 하는데, {brought}개만 나오고 입력이 끝났습니다";
    end_after(announced) =>
        "the end of the input after the {announced} announced",
        "입력의 끝({announced}를 이미 다 읽음)";
    only_blanks(mebibytes) =>
        "expected more input or its end, found {mebibytes} MiB of nothing but blanks",
        "입력이 이어지거나 끝나야 하는데, 공백만 {mebibytes} MiB째 계속됩니다";
    long_number(digits) => "a number of over {digits} digits", "{digits}자리가 넘는 수";
    no_leading_zero() => "a number without leading zeros", "0으로 시작하지 않는 수";
    end_of_input() => "the end of the input", "입력의 끝";
    end_of_line() => "the end of the line", "줄의 끝";
    line_feed() => "a line break (LF)", "줄바꿈(LF)";
    carriage_return() => "a carriage return (CR)", "캐리지 리턴(CR)";
    space() => "a space", "공백";
    tab() => "a tab", "탭";
    byte_order_mark() => "a byte-order mark (BOM)", "바이트 순서 표시(BOM)";
    nul() =>
        "a NUL byte (binary data, or UTF-16 without a byte-order mark?)",
        "NUL 바이트(바이너리 파일이나 BOM 없는 UTF-16으로 보임)";
    not_utf8(hex) => "the byte 0x{hex}, which is not UTF-8", "UTF-8이 아닌 바이트 0x{hex}";
}
