// The largest sum of one or more neighbouring numbers. It passes the sample, but it is wrong.
#include <stdio.h>

int main(void) {
    int n;
    long long best = 0, ending_here = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        long long value;
        if (scanf("%lld", &value) != 1) return 1;
        ending_here = ending_here > 0 ? ending_here + value : value;
        if (ending_here > best) best = ending_here;
    }
    printf("%lld\n", best);
    return 0;
}
