hour, minute = map(int, input().split())
rest = int(input())

minute += rest
hour += minute // 60
minute %= 60
if hour >= 24:
    hour -= 24

hh = str(hour).zfill(2)
mm = str(minute).zfill(2)
print(hh + ":" + mm)
