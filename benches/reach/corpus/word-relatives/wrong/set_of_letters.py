from collections import Counter

n = int(input())
words = [input() for _ in range(n)]
keys = [frozenset(w) for w in words]
counter = Counter(keys)
top = max(counter.values())

for i in range(n):
    if counter[keys[i]] == top:
        print(top, words[i])
        break
