import sys


def main():
    n, m = map(int, sys.stdin.readline().split())
    nxt = [[] for _ in range(n)]
    indeg = [0] * n
    for _ in range(m):
        a, b = map(int, sys.stdin.readline().split())
        nxt[a - 1].append(b - 1)
        indeg[b - 1] += 1

    ans = [1] * n
    stack = [i for i in range(n) if indeg[i] == 0]
    while stack:
        x = stack.pop()
        for y in nxt[x]:
            indeg[y] -= 1
            ans[y] = ans[x] + 1
            if indeg[y] == 0:
                stack.append(y)
    print(" ".join(map(str, ans)))


main()
