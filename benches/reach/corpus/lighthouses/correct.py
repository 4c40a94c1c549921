from math import lcm

input()
time = lcm(*map(int, input().split()))
print(time if time <= 10**18 else -1)
