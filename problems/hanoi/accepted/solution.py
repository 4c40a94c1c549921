"""Colorful Tower of Hanoi (Baekjoon 23240), from the top layer down.

For the layers read so far, `same` is the cost of settling them if the lowest is in its starting
order, and `flipped` the cost if it is upside down.
"""


def main() -> None:
    clear = same = flipped = 0
    for index in range(int(input())):
        colour, count = input().split()
        disks = int(count)
        one_pass = clear + disks + flipped
        two_passes = 2 * (clear + disks) + same - (index == 0)
        ordered = disks > 1
        same = two_passes if ordered and colour == "B" else one_pass
        flipped = two_passes if ordered and colour == "R" else one_pass
        clear = 2 * clear + disks
    print(same)


main()
