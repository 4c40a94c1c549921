import sys

input = sys.stdin.readline


def fill(y, x):
    g[y][x] = "0"
    size = 1
    for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 0 <= y + dy < n and 0 <= x + dx < m and g[y + dy][x + dx] == "1":
            size += fill(y + dy, x + dx)
    return size


t = int(input())
for _ in range(t):
    n, m = map(int, input().split())
    g = [list(input().strip()) for _ in range(n)]
    count = 0
    best = 0
    for i in range(n):
        for j in range(m):
            if g[i][j] == "1":
                count += 1
                best = max(best, fill(i, j))
    print(count, best)
