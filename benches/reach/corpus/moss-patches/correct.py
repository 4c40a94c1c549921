def survey():
    height, _ = map(int, input().split())
    moss = {(r, c) for r in range(height) for c, brick in enumerate(input()) if brick == "1"}
    sizes = []
    while moss:
        patch = [moss.pop()]
        for r, c in patch:
            for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if cell in moss:
                    moss.remove(cell)
                    patch.append(cell)
        sizes.append(len(patch))
    print(len(sizes), max(sizes, default=0))


for _ in range(int(input())):
    survey()
