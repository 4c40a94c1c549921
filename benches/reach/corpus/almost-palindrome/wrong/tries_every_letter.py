def solve(word):
    if word == word[::-1]:
        return True
    for i in range(len(word)):
        rest = word[:i] + word[i + 1 :]
        if rest == rest[::-1]:
            return True
    return False


for _ in range(int(input())):
    if solve(input()):
        print("YES")
    else:
        print("NO")
