from itertools import permutations

tiles = input()
length = int(input())
print("\n".join(sorted({"".join(word) for word in permutations(tiles, length)})))
