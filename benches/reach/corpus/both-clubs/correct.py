import sys

n, m, *names = sys.stdin.read().split()
both = sorted(set(names[: int(n)]) & set(names[int(n) :]))
print(len(both), *both, sep="\n")
