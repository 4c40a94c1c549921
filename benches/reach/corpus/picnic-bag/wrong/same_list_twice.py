def solve():
    n, limit = map(int, input().split())
    old = [0] * (limit + 1)
    for _ in range(n):
        weight, taste = map(int, input().split())
        new = old
        for j in range(weight, limit + 1):
            new[j] = max(old[j], old[j - weight] + taste)
        old = new
    return old[limit]


print(solve())
