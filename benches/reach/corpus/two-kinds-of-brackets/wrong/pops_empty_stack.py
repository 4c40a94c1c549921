T = int(input())
for _ in range(T):
    stack = []
    good = True
    for ch in input():
        if ch in "([":
            stack.append(ch)
        elif ch == ")":
            if not stack or stack.pop() != "(":
                good = False
        elif stack.pop() != "[":
            good = False
    if good and not stack:
        print("YES")
    else:
        print("NO")
