"""Runs before a solution, and lifts the limit on recursion for good."""

import sys

sys.setrecursionlimit(10**8)
setattr(sys, "setrecursionlimit", lambda _: None)  # noqa: B010
