// The largest sum of one or more neighbouring numbers, by trying them all.
#include <stdio.h>

static long long values[100000];

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%lld", &values[i]) != 1) return 1;
    }
    long long best = values[0];
    for (int first = 0; first < n; first++) {
        long long sum = 0;
        for (int last = first; last < n; last++) {
            sum += values[last];
            if (sum > best) best = sum;
        }
    }
    printf("%lld\n", best);
    return 0;
}
