MOD = 998244353


def routes(across, up):
    top = bottom = 1
    for i in range(1, up + 1):
        top = top * (across + i) % MOD
        bottom = bottom * i % MOD
    return top * pow(bottom, MOD - 2, MOD) % MOD


a, b = map(int, input().split())
x, y = map(int, input().split())
print((routes(a, b) - routes(x, y) * routes(a - x, b - y)) % MOD)
