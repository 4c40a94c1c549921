t = int(input())
for _ in range(t):
    n = int(input())
    wanted = list(map(int, input().split()))[::-1]
    stack = []
    tallest = 0
    for plate in range(1, n + 1):
        stack.append(plate)
        tallest = max(tallest, len(stack))
        while stack and stack[-1] == wanted[-1]:
            stack.pop()
            wanted.pop()
    if stack:
        print("No")
    else:
        print(tallest)
