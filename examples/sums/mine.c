#include <stdio.h>

int main(void) {
    int cases, n, number, sum = 0;
    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf("%d", &n) == 1) {
        while (n-- > 0 && scanf("%d", &number) == 1) sum += number;
        printf("%d\n", sum);
    }
    return 0;
}
