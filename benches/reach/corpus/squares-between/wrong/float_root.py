import math


def squares_up_to(x):
    return int(math.sqrt(x))


t = int(input())
results = []
for _ in range(t):
    a, b = map(int, input().split())
    results.append(squares_up_to(b) - squares_up_to(a - 1))
for r in results:
    print(r)
