H, W, K = map(int, input().split())
S = []
for i in range(H):
    S.append(input())

K = K % 4
if K == 0:
    for i in range(H):
        print(S[i])
elif K == 1:
    for j in range(W):
        print("".join(S[i][j] for i in range(H - 1, -1, -1)))
elif K == 2:
    for i in range(H - 1, -1, -1):
        print(S[i][::-1])
else:
    for j in range(W):
        print("".join(S[i][j] for i in range(H)))
