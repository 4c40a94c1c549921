N = int(input())
P = list(map(int, input().split()))
A = list(map(int, input().split()))

S = A[:]
for i in reversed(range(1, N)):
    boss = P[i - 1] - 1
    S[boss] += A[i]

top = max(S)
print(S.index(top) + 1, top)
