h, w = map(int, input().split())
maze = [input() for _ in range(h)]
free = {(r, c) for r in range(h) for c in range(w) if maze[r][c] == "."}
reached = free & {(0, 0)}
for steps in range(h * w):
    if (h - 1, w - 1) in reached:
        print(steps)
        break
    moves = (1, 0), (0, 1), (-1, 0), (0, -1)
    reached = free & {(r + dr, c + dc) for r, c in reached for dr, dc in moves}
else:
    print(-1)
