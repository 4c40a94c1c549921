"""Runs before a solution. It counts its lines, and times those that are slow.

Reading the clock is slow too, so a quick line is timed only now and then.
"""

from __future__ import annotations

import atexit
import os
import sys
import threading
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

LINES = 1 << 16
SLOW_SECONDS = 5e-6
ALWAYS_TIMED = 20
STRIDE = 251

script = os.path.basename(sys.argv[0])
counts, next_timed, slow_time = [0] * LINES, [0] * LINES, [0.0] * LINES
timed, began = 0, 0.0
with open("whywa-orders", encoding="utf-8") as orders:
    deadline = int(orders.read()) / 1000


def report(has_ended: bool) -> None:
    with open("whywa-record", "w", encoding="utf-8") as record:
        print(int(has_ended), int(time.process_time() * 1e6), file=record)
        for line, count in enumerate(counts):
            if count:
                print(line, count, int(slow_time[line] * 1e6), file=record)


def end_timing() -> None:
    global timed
    now = time.process_time()
    is_slow = now - began >= SLOW_SECONDS
    slow_time[timed] += now - began if is_slow else 0
    next_timed[timed] = counts[timed] + (1 if is_slow or counts[timed] < ALWAYS_TIMED else STRIDE)
    timed = 0
    if now > deadline:
        report(has_ended=False)
        os._exit(0)


def on_line(frame: FrameType, event: str, _: object) -> Any:
    global timed, began
    if timed:
        end_timing()
    if event == "line":
        line = frame.f_lineno % LINES
        counts[line] += 1
        if counts[line] >= next_timed[line]:
            timed, began = line, time.process_time()
    return on_line


def on_call(frame: FrameType, _event: str, _: object) -> Any:
    return on_line if frame.f_code.co_filename.endswith(script) else None


atexit.register(report, has_ended=True)
threading.settrace(on_call)
sys.settrace(on_call)
