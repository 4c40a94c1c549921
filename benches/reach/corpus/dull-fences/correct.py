MOD = 10**9 + 7
n, k = map(int, input().split())
print((pow(k, n, MOD) - k * pow(k - 1, n - 1, MOD)) % MOD)
