height, width, turns = map(int, input().split())
rows = [input() for _ in range(height)]
for _ in range(turns % 4):
    rows = ["".join(column) for column in zip(*reversed(rows))]
print("\n".join(rows))
