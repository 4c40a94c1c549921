import sys

n = int(sys.stdin.readline())
h = list(map(int, sys.stdin.readline().split()))
memo = [0] * n


def climb(i):
    if memo[i] == 0:
        if i + 1 < n and h[i] < h[i + 1]:
            memo[i] = climb(i + 1) + 1
        else:
            memo[i] = 1
    return memo[i]


lengths = [climb(i) for i in range(n)]
longest = max(lengths)
print(longest, lengths.index(longest) + 1)
