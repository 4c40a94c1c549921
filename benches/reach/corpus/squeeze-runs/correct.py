from itertools import groupby

parts = []
for letter, run in groupby(input().strip()):
    length = len(list(run))
    parts.append(letter if length == 1 else f"{letter}{length}")
print("".join(parts))
