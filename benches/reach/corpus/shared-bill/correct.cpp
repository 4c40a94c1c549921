#include <cstdio>

int main() {
    int n, k, cents = 0;
    if (std::scanf("%d %d", &n, &k) != 2) return 1;
    while (n--) {
        int whole, part;
        if (std::scanf("%d.%d", &whole, &part) != 2) return 1;
        cents += whole * 100 + part;
    }
    int each = (cents + k - 1) / k;
    std::printf("%d.%02d\n", each / 100, each % 100);
}
