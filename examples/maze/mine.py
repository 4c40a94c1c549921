from collections import deque

h, w = map(int, input().split())
maze = [input() for _ in range(h)]
steps = [[-1] * w for _ in range(h)]
queue: deque[tuple[int, int]] = deque()
if maze[0][0] == ".":
    steps[0][0] = 0
    queue.append((0, 0))
while queue:
    r, c = queue.pop()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        inside = 0 <= y < h and 0 <= x < w
        if inside and maze[y][x] == "." and steps[y][x] < 0:
            steps[y][x] = steps[r][c] + 1
            queue.append((y, x))
print(steps[h - 1][w - 1])
