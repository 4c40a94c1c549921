// Expected: WA start-not-counted
#include <stdio.h>

int main(void) {
    long long n, k, row = 1, column = 1, sum = 0;
    char jump;
    if (scanf("%lld %lld", &n, &k) != 2) return 1;
    while (k-- && scanf(" %c", &jump) == 1) {
        if (jump == 'U') row--;
        if (jump == 'D') row++;
        if (jump == 'L') column--;
        if (jump == 'R') column++;
        long long diagonal = row + column - 1;
        sum += diagonal * (diagonal - 1) / 2 + (diagonal % 2 ? column : row);
        if (diagonal > n) sum -= (diagonal - n) * (diagonal - n);
    }
    printf("%lld\n", sum);
}
