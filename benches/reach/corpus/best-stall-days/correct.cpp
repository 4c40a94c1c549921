#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, k;
    std::cin >> n >> k;
    std::vector<long long> p(n + 1);
    for (int i = 1; i <= n; i++) {
        std::cin >> p[i];
        p[i] += p[i - 1];
    }
    long long best = p[k];
    for (int i = k; i <= n; i++) best = std::max(best, p[i] - p[i - k]);
    std::cout << best << '\n';
}
