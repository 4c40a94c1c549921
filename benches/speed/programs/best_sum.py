"""The largest sum of a stretch of numbers that is not empty, in one pass."""

from itertools import accumulate

input()
values = list(map(int, input().split()))
print(max(accumulate(values, lambda ending_here, value: max(ending_here, 0) + value)))
