import math

n = int(input())
a = list(map(int, input().split()))

result = a[0]
for i in range(1, n):
    g = math.gcd(a[i - 1], a[i])
    result = result * a[i] // g

if result > 10**18:
    print(-1)
else:
    print(result)
