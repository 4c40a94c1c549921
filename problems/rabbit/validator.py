"""Exits with 42 if standard input is a contest input, byte for byte, and with 43 if not."""

import re
import sys

MAX_SIZE = 100000
MAX_JUMPS = 300000


def is_valid(text: bytes) -> bool:
    parts = re.fullmatch(rb"([1-9]\d{0,8}) ([1-9]\d{0,8})\n([UDLR]+)\n", text)
    if not parts:
        return False
    size, count, jumps = int(parts[1]), int(parts[2]), parts[3].decode()
    if size > MAX_SIZE or count > MAX_JUMPS or count != len(jumps):
        return False
    row = column = 0
    for jump in jumps:
        row += (jump == "D") - (jump == "U")
        column += (jump == "R") - (jump == "L")
        if not (0 <= row < size and 0 <= column < size):
            return False
    return True


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
