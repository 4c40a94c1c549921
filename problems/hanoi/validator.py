"""Exits with 42 if standard input is a contest input, byte for byte, and with 43 if not."""

import re
import sys

MAX_LAYERS = 25
MAX_DISKS = 50


def is_valid(text: bytes) -> bool:
    if not re.fullmatch(rb"[1-9]\d{0,8}\n([RGB] [1-9]\d{0,8}\n)+", text):
        return False
    count, *sizes = map(int, re.findall(rb"\d+", text))
    return count == len(sizes) <= MAX_LAYERS and sum(sizes) <= MAX_DISKS


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
