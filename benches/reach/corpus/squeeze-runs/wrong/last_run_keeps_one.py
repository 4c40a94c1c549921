s = input()
out = []
count = 1
for i in range(1, len(s)):
    if s[i] == s[i - 1]:
        count += 1
    else:
        out.append(s[i - 1])
        if count > 1:
            out.append(str(count))
        count = 1
out.append(s[-1])
out.append(str(count))
print("".join(out))
