from bisect import bisect_right

N, K = map(int, input().split())
W = sorted(map(int, input().split()))

total = 0
for w in W:
    partners = bisect_right(W, K - w)
    total += partners

print(total // 2)
