"""The largest sum of a stretch of numbers that is not empty, in one pass."""

from itertools import accumulate


def extended(ending_here: int, value: int) -> int:
    return max(ending_here, 0) + value


input()
values = list(map(int, input().split()))
print(max(accumulate(values, extended)))
