# Expected: WA lower-half
input()
row = column = 0
total = 1
for jump in input():
    row += {"D": 1, "U": -1}.get(jump, 0)
    column += {"R": 1, "L": -1}.get(jump, 0)
    diagonal = row + column
    total += diagonal * (diagonal + 1) // 2 + 1 + (row if diagonal % 2 else column)
print(total)
