#include <stdio.h>

int main(void) {
    int low = 1, high;
    char reply[8];
    if (scanf("%d", &high) != 1) return 0;
    while (low < high) {
        int middle = (low + high) / 2;
        printf("%d\n", middle);
        fflush(stdout);
        if (scanf("%7s", reply) != 1 || reply[0] == 'y') break;
        if (reply[0] == 'l') high = middle - 1;
        else low = middle + 1;
    }
    return 0;
}
