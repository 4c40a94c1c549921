# Expected: WA saving-only-when-alone
# It passes all three samples.
def settle(layers: list[tuple[str, int]], flipped: bool) -> int:
    if not layers:
        return 0
    *above, (colour, disks) = layers
    one_pass = disks + sum(size << depth for depth, (_, size) in enumerate(reversed(above)))
    if disks > 1 and colour == ("R" if flipped else "B"):
        return 2 * one_pass + settle(above, False)
    return one_pass + settle(above, True)


tower = [(line[0], int(line[2:])) for line in (input() for _ in range(int(input())))]
if len(tower) == 1 and tower[0][0] == "B":
    print(2 * tower[0][1] - 1)
else:
    print(settle(tower, False))
