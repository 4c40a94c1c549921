P = 1000000007


def mod_pow(base, exp):
    res = 1
    while exp:
        if exp & 1:
            res = res * base % P
        base = base * base % P
        exp >>= 1
    return res


N, K = map(int, input().split())
everything = mod_pow(K, N)
no_repeat = K * mod_pow(K - 1, N - 1) % P
print(everything - no_repeat)
