// Expected: WA top-layer-saving
// It passes all three samples.
#include <stdio.h>

int main(void) {
    int m, disks[25];
    char colour[25];
    long long clear[26] = {0}, moves = 0;
    if (scanf("%d", &m) != 1) return 1;
    for (int i = 0; i < m; i++) {
        if (scanf(" %c %d", &colour[i], &disks[i]) != 2) return 1;
        clear[i + 1] = 2 * clear[i] + disks[i];
    }
    for (int i = m - 1, passes = 2; i >= 0; i--) {
        char needs_two = passes == 1 ? 'R' : 'B';
        passes = colour[i] == needs_two && disks[i] > 1 ? 2 : 1;
        moves += passes * (clear[i] + disks[i]);
    }
    printf("%lld\n", moves);
}
