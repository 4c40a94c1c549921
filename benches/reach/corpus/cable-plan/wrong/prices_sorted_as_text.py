import sys

lines = sys.stdin.read().splitlines()
n, m = map(int, lines[0].split())
edges = [line.split() for line in lines[1 : m + 1]]
edges.sort(key=lambda e: e[2])
p = list(range(n + 1))


def find(x):
    while p[x] != x:
        p[x] = p[p[x]]
        x = p[x]
    return x


used = []
for u, v, w in edges:
    a = find(int(u))
    b = find(int(v))
    if a != b:
        p[a] = b
        used.append(int(w))
print(sum(used) if len(used) == n - 1 else "IMPOSSIBLE")
