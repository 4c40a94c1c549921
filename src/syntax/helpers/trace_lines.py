"""Runs before a solution, and writes the number of each of its lines as it first runs."""

from __future__ import annotations

import os
import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

record = os.open("whywa-lines.txt", os.O_WRONLY | os.O_CREAT)
script = os.path.basename(sys.argv[0])
seen: set[int] = set()


def on_line(frame: FrameType, event: str, _: object) -> Any:
    if event == "line" and frame.f_lineno not in seen:
        seen.add(frame.f_lineno)
        os.write(record, b"%d\n" % frame.f_lineno)
    return on_line


def on_call(frame: FrameType, _event: str, _: object) -> Any:
    return on_line if frame.f_code.co_filename.endswith(script) else None


threading.settrace(on_call)
sys.settrace(on_call)
