import calendar

MONTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def to_days(y, m, d):
    lengths = MONTHS
    if calendar.isleap(y):
        lengths[1] = 29
    past = y - 1
    before = past * 365 + past // 4 - past // 100 + past // 400
    return before + sum(lengths[: m - 1]) + d


y1, m1, d1 = map(int, input().split())
y2, m2, d2 = map(int, input().split())
a = to_days(y1, m1, d1)
b = to_days(y2, m2, d2)
print(abs(a - b))
