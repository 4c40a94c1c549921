import sys

n, m = map(int, sys.stdin.readline().split())
chess = set()
choir = set()
for _ in range(n):
    chess.add(sys.stdin.readline().rstrip())
for _ in range(m):
    choir.add(sys.stdin.readline().rstrip())

common = chess & choir
print(len(common))
for name in common:
    print(name)
