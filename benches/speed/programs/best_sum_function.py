"""The solution in best_sum.py, as a function."""

from itertools import accumulate


def extended(ending_here: int, value: int) -> int:
    return max(ending_here, 0) + value


def solution(values: list[int]) -> int:
    return max(accumulate(values, extended))
