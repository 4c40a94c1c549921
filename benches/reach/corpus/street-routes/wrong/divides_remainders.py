M = 998244353
A, B = map(int, input().split())
X, Y = map(int, input().split())

fact = [1]
for i in range(1, A + B + 1):
    fact.append(fact[-1] * i % M)


def count(p, q):
    return fact[p + q] // (fact[p] * fact[q])


through = count(X, Y) * count(A - X, B - Y)
print((count(A, B) - through) % M)
