from datetime import date

first = date(*map(int, input().split()))
second = date(*map(int, input().split()))
print(abs((second - first).days))
