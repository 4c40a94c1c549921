#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, k;
    std::cin >> n >> k;
    std::vector<int> w(n);
    for (int &x : w) std::cin >> x;
    std::sort(w.begin(), w.end());
    long long pairs = 0;
    for (auto it = w.begin(); it != w.end(); ++it) {
        pairs += std::upper_bound(w.begin(), it, k - *it) - w.begin();
    }
    std::cout << pairs << '\n';
}
