h, w, r, c = map(int, input().split())
moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]
d = 0
cells = {(r, c)}
for ch in input():
    if ch == "R":
        d = (d + 1) % 4
    elif ch == "L":
        d -= 1
    else:
        nr = r + moves[d][0]
        nc = c + moves[d][1]
        if 1 <= nr <= h and 1 <= nc <= w:
            r, c = nr, nc
            cells.add((r, c))
print(r, c, len(cells))
