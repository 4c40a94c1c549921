n = int(input())
parent = [0, 0, *map(int, input().split())]
total = [0, *map(int, input().split())]
for office in range(n, 1, -1):
    total[parent[office]] += total[office]
best = max(range(1, n + 1), key=total.__getitem__)
print(best, total[best])
