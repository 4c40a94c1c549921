#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;
    std::vector<long long> upTo(n + 1);
    for (int i = 1; i <= n; i++) {
        std::cin >> upTo[i];
        upTo[i] += upTo[i - 1];
    }
    while (q--) {
        int l, r;
        std::cin >> l >> r;
        std::cout << upTo[r] - upTo[l - 1] << '\n';
    }
}
