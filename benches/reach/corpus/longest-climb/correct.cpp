#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    int previous = -1, length = 0, best = 0, start = 1;
    for (int i = 1; i <= n; i++) {
        int h;
        std::cin >> h;
        length = h > previous ? length + 1 : 1;
        previous = h;
        if (length > best) {
            best = length;
            start = i - length + 1;
        }
    }
    std::cout << best << ' ' << start << '\n';
}
