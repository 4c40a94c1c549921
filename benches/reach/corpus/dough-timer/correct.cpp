#include <cstdio>

int main() {
    int h, m, d;
    if (std::scanf("%d %d %d", &h, &m, &d) != 3) return 1;
    int t = (h * 60 + m + d) % 1440;
    std::printf("%02d:%02d\n", t / 60, t % 60);
}
