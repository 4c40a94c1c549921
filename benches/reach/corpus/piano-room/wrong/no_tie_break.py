import sys

input = sys.stdin.readline

n = int(input())
slots = []
for _ in range(n):
    s, e = map(int, input().split())
    slots.append((s, e))
slots.sort(key=lambda x: x[1])

answer = 0
time = 0
for s, e in slots:
    if time <= s:
        time = e
        answer += 1
print(answer)
