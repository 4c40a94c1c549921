"""Runs before a solution, which then holds back nothing that it prints."""

import io
import sys

sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), "utf-8", write_through=True)
