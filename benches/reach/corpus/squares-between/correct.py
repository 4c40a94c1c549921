from math import isqrt

for _ in range(int(input())):
    low, high = map(int, input().split())
    print(isqrt(high) - isqrt(low - 1))
