def overlap(first, second):
    if first[0] > second[0]:
        first, second = second, first
    if first[1] <= second[0]:
        return 0
    return first[1] - second[0]


a, b, c, d = map(int, input().split())
e, f, g, h = map(int, input().split())
area1 = (c - a) * (d - b)
area2 = (g - e) * (h - f)
print(area1 + area2 - overlap((a, c), (e, g)) * overlap((b, d), (f, h)))
