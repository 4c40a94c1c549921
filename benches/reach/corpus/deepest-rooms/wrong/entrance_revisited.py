import sys
from collections import deque

read = sys.stdin.readline
n = int(read())
link = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    a, b = map(int, read().split())
    link[a].append(b)
    link[b].append(a)

depth = [0] * (n + 1)
dq = deque([1])
while dq:
    cur = dq.popleft()
    for x in link[cur]:
        if depth[x] == 0:
            depth[x] = depth[cur] + 1
            dq.append(x)

deepest = max(depth)
print(deepest, depth.count(deepest))
