T = int(input())
for _ in range(T):
    n, k = map(int, input().split())
    tokens = list(map(int, input().split()))
    dp = [-1] * (k + 1)
    for c in tokens:
        dp[c] = 1
    for i in range(1, k + 1):
        options = [dp[i - c] for c in tokens if i > c and dp[i - c] != -1]
        if dp[i] == -1 and options:
            dp[i] = min(options) + 1
    print(dp[k])
