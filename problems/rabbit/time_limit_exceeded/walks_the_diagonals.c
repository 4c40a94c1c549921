// Expected: TLE
// It adds up the earlier diagonals again at every jump.
#include <stdio.h>

int main(void) {
    int n, row = 0, column = 0;
    long long sum = 1;
    char jump;
    if (scanf("%d %*d", &n) != 1) return 1;
    while (scanf(" %c", &jump) == 1) {
        row += (jump == 'D') - (jump == 'U');
        column += (jump == 'R') - (jump == 'L');
        int diagonal = row + column;
        for (int earlier = 1; earlier <= diagonal; earlier++) sum += earlier <= n ? earlier : 2 * n - earlier;
        sum += 1 + (diagonal % 2 ? row : column) - (diagonal < n ? 0 : diagonal - n + 1);
    }
    printf("%lld\n", sum);
}
