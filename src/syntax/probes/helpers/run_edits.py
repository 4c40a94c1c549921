"""Runs in place of a solution, and tries many edited copies of it in this one process.

The orders are JSON: a list of inputs, and a list of sources, each with its runs. A run is the
number of an input, and after how many steps to give up. The record has a line of JSON for each run
that came to an end: whether it ended well, its output, its steps, and the lines that it ran.
Where the inputs are null, the script talks on the real streams.
"""

# Running a script, whatever it raises, is this file's job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import atexit
import io
import json
import os
import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

SCRIPT = "<solution>"
LONGEST_OUTPUT = 1 << 20
RECURSION_LIMIT = sys.getrecursionlimit()


class OutOfSteps(BaseException):
    pass


class Stream(io.BytesIO):
    """A standard stream in memory, as real files would take most of a short run's time."""

    def __init__(self, number: int, contents: bytes = b"") -> None:
        super().__init__(contents)
        self.number = number

    def fileno(self) -> int:
        return self.number

    def close(self) -> None:
        pass


streams: list[Stream] = []
lines: set[int] = set()
steps_left = 0


def on_line(frame: FrameType, _event: str, _: object) -> Any:
    global steps_left
    steps_left -= 1
    if steps_left < 0:
        raise OutOfSteps
    lines.add(frame.f_lineno)
    return on_line


def on_call(frame: FrameType, _event: str, _: object) -> Any:
    return on_line if frame.f_code.co_filename == SCRIPT else None


def open_stream(file: int | str, mode: str = "r", *_: object, **__: object) -> Any:
    """A file by its name stands for the input or the output."""
    stream = streams[file if isinstance(file, int) else "w" in mode or "a" in mode]
    return stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", write_through=True)


def ends_well(script: CodeType) -> bool:
    names = {"__name__": "__main__", "open": open_stream}
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.settrace(on_call)
    try:
        exec(script, names)
        if "whywa_call" in sys.modules:
            sys.modules["whywa_call"].call(names)
    except SystemExit as ending:
        return not ending.code
    except BaseException:
        return False
    finally:
        sys.settrace(None)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        sys.stdout.flush()
    return True


def run(script: CodeType | None, text: str | None, most_steps: int) -> list[object]:
    global steps_left
    steps_left = most_steps
    lines.clear()
    streams[:] = Stream(0, (text or "").encode()), Stream(1), Stream(2)
    if text is not None:
        sys.stdin, sys.stdout, sys.stderr = map(open_stream, range(3))
    is_well = script is not None and ends_well(script) and steps_left >= 0
    output = streams[1].getvalue()[:LONGEST_OUTPUT].decode(errors="replace")
    return [is_well, output, most_steps - steps_left, list(lines)]


def main() -> None:
    with open("whywa-orders", encoding="utf-8") as file:
        inputs, sources = json.load(file)
    stop = os._exit
    # A solution may also read and write by the streams' numbers.
    vars(os).update(
        read=lambda number, size: streams[number].read(size),
        write=lambda number, data: streams[number].write(data),
        fstat=lambda number: os.stat_result([0] * 6 + [len(streams[number].getvalue())] + [0] * 3),
        _exit=sys.exit,
    )
    threading.settrace(on_call)
    with open("whywa-record", "wb", buffering=0) as record:
        for source, runs in sources:
            try:
                script = compile(source, SCRIPT, "exec", dont_inherit=True)
            except (SyntaxError, ValueError):
                script = None
            for number, most_steps in runs:
                result = run(script, inputs and inputs[number], most_steps)
                record.write(json.dumps(result).encode() + b"\n")
    stop(0)


main()
