"""Runs before a solution, and tells of each of its lines. The records are described in watch.rs."""

from __future__ import annotations

import collections
import itertools
import json
import numbers
import os
import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# A line is told of so many times in any case, and up to so many while there is room.
LEAST_SHARE, MOST_SHARE, MOST_BYTES = 20, 2000, 8 << 20
ITEMS, ROWS, INNER_ROWS = 512, 22, 4
KINDS: dict[type[Any], str] = {
    list: "list",
    tuple: "tuple",
    collections.deque: "queue",
    set: "set",
    frozenset: "set",
    dict: "map",
    bytearray: "list",
}

OWN_MODULES = "__main__", "whywa_call"

script = os.path.basename(sys.argv[0])
output = os.dup(1)
counts: collections.Counter[int] = collections.Counter()
spent, is_in_a_gap = 0, False


def tell(*records: str) -> None:
    for stream in sys.stdout, sys.__stdout__:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    os.write(output, "".join(f"\x1e{record}\x1f" for record in records).encode())


def is_told(line: int) -> bool:
    global is_in_a_gap
    counts[line] += 1
    has_room = counts[line] <= (MOST_SHARE if spent < MOST_BYTES else LEAST_SHARE)
    if not (has_room or is_in_a_gap):
        tell("G")
    is_in_a_gap = not has_room
    return has_room


def encoded(value: Any, room: int) -> object:
    """None for what holds no data, such as a function or a file."""
    if isinstance(value, int) and value.bit_length() > 2000:
        return f"({value.bit_length()} bits)"
    if value is None or isinstance(value, numbers.Number):
        return str(value)
    if isinstance(value, (str, bytes)):
        text = value if isinstance(value, str) else value.decode(errors="replace")
        return ["text", text[:ITEMS] + "…" * (len(text) > ITEMS)]
    if type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist"):
        return encoded(value[:ITEMS].tolist() if getattr(value, "ndim", 1) else value.item(), room)
    kind = next((name for base, name in KINDS.items() if isinstance(value, base)), None)
    if kind is None and type(value).__module__ in OWN_MODULES and hasattr(value, "__dict__"):
        kind, value = "record", vars(value)
    if kind is None:
        return None
    first = next(iter(value.values() if isinstance(value, dict) else value), 0)
    is_nested = kind == "record" or not isinstance(first, (numbers.Number, str, tuple))
    most = min(room, ROWS if room == ITEMS else INNER_ROWS) if is_nested else room
    taken = list(itertools.islice(value.items() if isinstance(value, dict) else value, most))
    inner = room // len(taken) - 1 if is_nested and taken else min(room - 1, ROWS)
    # A pair's own two places cost no room.
    items = [encoded(item, max(inner, 0) + 2 * isinstance(value, dict)) or "?" for item in taken]
    if kind == "set":
        items.sort(key=lambda item: (len(str(item)), str(item)))
    return [kind, *items, *["…"] * (len(value) > len(taken))]


def variables(frame: FrameType) -> dict[str, str]:
    """Its own, and the global ones that its code names."""
    global spent
    named = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    values = {
        name: encoded(value, ITEMS)
        for name, value in {**named, **frame.f_locals}.items()
        if name[:2] != "__" and name not in ("_", "self")
    }
    texts = {name: json.dumps(value) for name, value in values.items() if value is not None}
    spent += sum(map(len, texts.values()))
    return texts


def on_call(frame: FrameType, _event: str, _: object) -> Any:
    code = frame.f_code
    # A comprehension or a lambda is a part of its line.
    is_a_part = code.co_name.startswith("<") and code.co_name != "<module>"
    if is_a_part or not code.co_filename.endswith(script):
        return None
    if code.co_argcount and is_told(frame.f_lineno):
        values, names = variables(frame), code.co_varnames[: code.co_argcount]
        tell(f"S{frame.f_lineno}", *(f"={name} {values[name]}" for name in names if name in values))
    line = 0
    old: dict[str, str] = {}

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal line, old
        if event == "exception":
            return on_line
        new = variables(frame) if line else None
        if new is not None:
            changed = [name for name in new if new[name] != old.get(name)]
            was = [f"<{name} {old[name]}" for name in changed if name in old]
            tell(*was, f"A{line}", *(f"={name} {new[name]}" for name in changed))
        line = frame.f_lineno if event == "line" and is_told(frame.f_lineno) else 0
        if line:
            old = variables(frame) if new is None else new
            tell(f"B{line}")
        return on_line

    return on_line


threading.settrace(on_call)
sys.settrace(on_call)
