n, k = map(int, input().split())

bill = 0
for _ in range(n):
    price = input().replace(".", "")
    bill += int(price)

each = round(bill / k)
dollars, cents = divmod(each, 100)
print(f"{dollars}.{cents:02d}")
