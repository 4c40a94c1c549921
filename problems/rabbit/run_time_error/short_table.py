# Expected: RE
# Its table of the diagonals' starts is too short when N is odd.
n = int(input().split()[0])
start = [1] * (n // 2 * 4)
for d in range(1, 2 * n - 1):
    start[d] = start[d - 1] + min(d, 2 * n - d)
y = x = 0
total = 1
for jump in input():
    y += (jump == "D") - (jump == "U")
    x += (jump == "R") - (jump == "L")
    total += start[y + x] + (y if (y + x) % 2 else x) - max(0, y + x - n + 1)
print(total)
