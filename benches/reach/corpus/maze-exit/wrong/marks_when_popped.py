from collections import deque

h, w = map(int, input().split())
maze = [input() for _ in range(h)]
seen = [[False] * w for _ in range(h)]
q = deque()
for i in range(h):
    if "S" in maze[i]:
        q.append((i, maze[i].index("S"), 0))

answer = -1
while q:
    r, c, d = q.popleft()
    seen[r][c] = True
    if maze[r][c] == "G":
        answer = d
        break
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < h and 0 <= b < w and maze[a][b] != "#" and not seen[a][b]:
            q.append((a, b, d + 1))
print(answer)
