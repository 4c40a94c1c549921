# Expected: WA revisits-not-counted
size = int(input().split()[0])
cells = [(0, 0)]
for jump in input():
    r, c = cells[-1]
    cells.append({"U": (r - 1, c), "D": (r + 1, c), "L": (r, c - 1), "R": (r, c + 1)}[jump])


def value(r: int, c: int) -> int:
    d = r + c
    return d * (d + 1) // 2 + 1 + (r if d % 2 else c) - max(0, d - size + 1) ** 2


print(sum(value(r, c) for r, c in set(cells)))
