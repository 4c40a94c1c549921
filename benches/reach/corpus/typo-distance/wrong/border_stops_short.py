a = input()
b = input()
n = len(a)
m = len(b)
table = [[0] * (m + 1) for _ in range(n + 1)]
for i in range(n):
    table[i][0] = i
table[0] = list(range(m + 1))

for i in range(1, n + 1):
    for j in range(1, m + 1):
        change = table[i - 1][j - 1]
        if a[i - 1] != b[j - 1]:
            change += 1
        table[i][j] = min(change, table[i - 1][j] + 1, table[i][j - 1] + 1)
print(table[n][m])
