# Expected: WA flips-forgotten
clear = moves = 0
for index in range(int(input())):
    colour, count = input().split()
    disks = int(count)
    if colour == "B" and disks > 1:
        moves += 2 * (clear + disks) - (index == 0)
    else:
        moves += clear + disks
    clear = 2 * clear + disks
print(moves)
