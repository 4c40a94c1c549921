"""The solution in best_sum.py, as a function."""

from itertools import accumulate


def solution(values: list[int]) -> int:
    return max(accumulate(values, lambda ending_here, value: max(ending_here, 0) + value))
