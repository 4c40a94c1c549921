def lay(word, rest):
    if len(word) == k:
        found.append(word)
        return
    for letter in set(rest):
        lay(word + letter, rest.replace(letter, "", 1))


s = "".join(sorted(input()))
k = int(input())
found = []
lay("", s)
for w in found:
    print(w)
