"""Runs before a solution, and gives it an `input` and a `print` that do not flush."""

import builtins
import sys


def buffered_input(_prompt: object = "") -> str:
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")


def buffered_print(*values: object, sep: str = " ", end: str = "\n", **named: object) -> None:
    if named.get("file") is not sys.stderr:
        sys.stdout.write(sep.join(map(str, values)) + end)


vars(builtins).update(input=buffered_input, print=buffered_print)
