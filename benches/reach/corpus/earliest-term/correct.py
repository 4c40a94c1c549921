import sys

data = map(int, sys.stdin.buffer.read().split())
n, m = next(data), next(data)
later = [[] for _ in range(n + 1)]
waiting = [0] * (n + 1)
for u, v in zip(data, data):
    later[u].append(v)
    waiting[v] += 1
term = [1] * (n + 1)
order = [v for v in range(1, n + 1) if waiting[v] == 0]
for u in order:
    for v in later[u]:
        term[v] = max(term[v], term[u] + 1)
        waiting[v] -= 1
        if waiting[v] == 0:
            order.append(v)
print(*term[1:])
