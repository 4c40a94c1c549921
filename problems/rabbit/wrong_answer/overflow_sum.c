// Expected: WA overflow-32
// It passes all three samples.
#include <stdio.h>

int main(void) {
    long long n, r = 0, c = 0;
    int sum = 1;
    if (scanf("%lld %*d ", &n) != 1) return 1;
    for (int jump = getchar(); jump >= 'A'; jump = getchar()) {
        r += (jump == 'D') - (jump == 'U');
        c += (jump == 'R') - (jump == 'L');
        long long d = r + c, past = d < n ? 0 : d - n + 1;
        sum += d * (d + 1) / 2 + 1 + (d % 2 ? r : c) - past * past;
    }
    printf("%d\n", sum);
}
