n, m = map(int, input().split())
wet = list(map(int, input().split()))
MOD = 10**9 + 7

dp = [0] * (n + 4)
dp[0] = 1
for i in range(n):
    if i in wet:
        continue
    for jump in (1, 2, 3):
        dp[i + jump] = (dp[i + jump] + dp[i]) % MOD
print(dp[n])
