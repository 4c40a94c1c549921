import sys

input = sys.stdin.readline
n = int(input())
lamps = sorted(tuple(map(int, input().split())) for _ in range(n))

merged = []
for start, end in lamps:
    if merged and start <= merged[-1][1]:
        merged[-1][1] = end
    else:
        merged.append([start, end])

print(len(merged), sum(e - s for s, e in merged))
