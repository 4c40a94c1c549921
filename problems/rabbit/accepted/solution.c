// The rabbit's walk (Baekjoon 3101). Half a turn maps the lower half of the matrix onto the upper.
#include <stdio.h>

static char jumps[300001];

static long long value(long long n, long long row, long long column) {
    long long diagonal = row + column;
    if (diagonal >= n) return n * n + 1 - value(n, n - 1 - row, n - 1 - column);
    return diagonal * (diagonal + 1) / 2 + 1 + (diagonal % 2 ? row : column);
}

int main(void) {
    int n, k, row = 0, column = 0;
    long long sum = 1;
    if (scanf("%d %d %300000s", &n, &k, jumps) != 3) return 1;
    for (int i = 0; i < k; i++) {
        row += (jumps[i] == 'D') - (jumps[i] == 'U');
        column += (jumps[i] == 'R') - (jumps[i] == 'L');
        sum += value(n, row, column);
    }
    printf("%lld\n", sum);
}
