def fold(x):
    total = 0
    for ch in str(x):
        total += int(ch)
    return total


t = int(input())
for case in range(t):
    n = int(input())
    count = 0
    if n >= 10:
        n = fold(n)
        count += 1
    if n >= 10:
        n = fold(n)
        count += 1
    print(count, n)
