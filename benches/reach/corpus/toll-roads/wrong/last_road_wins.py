import heapq
import sys

input = sys.stdin.readline
N, M = map(int, input().split())
graph = [{} for _ in range(N + 1)]
for _ in range(M):
    u, v, w = map(int, input().split())
    graph[u][v] = w

dist = {1: 0}
heap = [(0, 1)]
while heap:
    cost, now = heapq.heappop(heap)
    if cost > dist[now]:
        continue
    for nxt, toll in graph[now].items():
        if nxt not in dist or cost + toll < dist[nxt]:
            dist[nxt] = cost + toll
            heapq.heappush(heap, (cost + toll, nxt))
print(dist.get(N, -1))
