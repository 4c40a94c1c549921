"""Exits with 42 if standard input is a contest input, byte for byte, and with 43 if not."""

import re
import sys

LIMITS: dict[str, int] = {}  # `whywa export` fills these in.


def is_valid(text: bytes) -> bool:
    if not re.fullmatch(rb"[1-9]\d{0,8}\n([RGB] [1-9]\d{0,8}\n)+", text):
        return False
    count, *sizes = map(int, re.findall(rb"\d+", text))
    return count == len(sizes) <= LIMITS["max_layers"] and sum(sizes) <= LIMITS["max_disks"]


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
