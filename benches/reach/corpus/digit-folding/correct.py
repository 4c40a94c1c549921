for _ in range(int(input())):
    text = input().strip()
    folds = 0
    while len(text) > 1:
        text = str(sum(map(int, text)))
        folds += 1
    print(folds, text)
