import sys

groups = {}
for word in sys.stdin.read().split()[1:]:
    groups.setdefault("".join(sorted(word)), []).append(word)
largest = max(groups.values(), key=len)
print(len(largest), largest[0])
