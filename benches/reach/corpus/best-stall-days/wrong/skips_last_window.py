n, k = map(int, input().split())
a = list(map(int, input().split()))

now = sum(a[:k])
best = now
for i in range(k, n):
    best = max(best, now)
    now += a[i]
    now -= a[i - k]
print(best)
