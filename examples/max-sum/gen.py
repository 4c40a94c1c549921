"""An ordinary generator. It needs no change for whywa to shrink its inputs."""

import random

n = random.randint(1, 20)
print(n)
print(*[random.randint(-1000, 1000) for _ in range(n)])
