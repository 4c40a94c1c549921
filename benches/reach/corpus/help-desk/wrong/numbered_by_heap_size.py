import sys
from heapq import heappop, heappush

q = int(sys.stdin.readline())
waiting = []
closed = []
for _ in range(q):
    event = sys.stdin.readline().split()
    if event[0] == "1":
        heappush(waiting, (-int(event[1]), len(waiting) + 1))
    elif waiting:
        closed.append(heappop(waiting)[1])
    else:
        closed.append(0)
print("\n".join(map(str, closed)))
