from itertools import accumulate

MAX = 1000000
is_prime = [1] * (MAX + 1)
is_prime[0] = 0
for i in range(2, 1001):
    if is_prime[i]:
        for j in range(i * i, MAX + 1, i):
            is_prime[j] = 0
count = list(accumulate(is_prime))

for _ in range(int(input())):
    a, b = map(int, input().split())
    print(count[b] - count[a - 1])
