# Expected: WA top-layer-saving single-disk-order
# It passes all three samples.
layers = [input().split() for _ in range(int(input()))]
moves = flips = 0
for colour, disks in reversed(layers):
    passes = 2 if colour == "BR"[flips % 2] else 1
    # Each disk moves once for every flip of its layer.
    moves += int(disks) * (flips + passes)
    flips = 2 * flips + passes
print(moves)
