def greatest_height(order):
    pile, washed, height = [], 0, 0
    for plate in order:
        pile.extend(range(washed + 1, plate + 1))
        washed = max(washed, plate)
        height = max(height, len(pile))
        if pile.pop() != plate:
            return "NO"
    return height


for _ in range(int(input())):
    input()
    print(greatest_height(map(int, input().split())))
