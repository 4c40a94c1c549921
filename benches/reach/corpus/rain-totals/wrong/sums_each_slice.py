import sys


def main():
    read = sys.stdin.readline
    q = int(read().split()[1])
    rain = list(map(int, read().split()))
    answers = []
    for _ in range(q):
        left, right = read().split()
        answers.append(sum(rain[int(left) - 1 : int(right)]))
    print("\n".join(map(str, answers)))


main()
