#include <cstdio>
#include <cstdlib>

int days[13] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

bool leap(int y) {
    return y % 4 == 0 && y % 100 != 0;
}

int serial(int y, int m, int d) {
    int total = d;
    for (int i = 1600; i < y; i++) total += leap(i) ? 366 : 365;
    for (int i = 1; i < m; i++) {
        total += days[i];
        if (i == 2 && leap(y)) total++;
    }
    return total;
}

int main() {
    int a, b, c, d, e, f;
    if (scanf("%d %d %d %d %d %d", &a, &b, &c, &d, &e, &f) != 6) return 0;
    printf("%d\n", abs(serial(a, b, c) - serial(d, e, f)));
}
