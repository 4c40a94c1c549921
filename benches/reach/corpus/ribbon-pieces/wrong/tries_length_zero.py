n, k = map(int, input().split())
ribbons = list(map(int, input().split()))

start = 0
end = max(ribbons)
while start <= end:
    mid = (start + end) // 2
    pieces = sum(r // mid for r in ribbons)
    if pieces < k:
        end = mid - 1
    else:
        start = mid + 1
print(end)
