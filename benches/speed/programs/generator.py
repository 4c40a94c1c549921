"""Prints a list of numbers, with its length, for the seed that is given."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 30)
print(count)
print(*(random.randint(-1000, 1000) for _ in range(count)))
