from bisect import bisect


def longest(scores):
    keep = [scores[0]]
    for s in scores[1:]:
        if s > keep[-1]:
            keep.append(s)
        elif s < keep[-1]:
            keep[bisect(keep, s)] = s
    return len(keep)


for _ in range(int(input())):
    input()
    print(longest(list(map(int, input().split()))))
