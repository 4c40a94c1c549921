h, w = map(int, input().split())
board = [[0] * w for _ in range(h)]
y, x = 0, -1
step = 1
num = 0
across, down = h, w - 1
while num < h * w:
    for _ in range(across):
        x += step
        num += 1
        board[y][x] = num
    for _ in range(down):
        y += step
        num += 1
        board[y][x] = num
    across -= 1
    down -= 1
    step = -step

for row in board:
    print(*row)
