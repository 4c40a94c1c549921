#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::pair<long long, long long>> lamps(n);
    for (auto &[left, right] : lamps) std::cin >> left >> right;
    std::sort(lamps.begin(), lamps.end());
    long long reach = lamps[0].first - 1, length = 0, pieces = 0;
    for (auto [left, right] : lamps) {
        pieces += left > reach;
        length += std::max(0LL, right - std::max(left, reach));
        reach = std::max(reach, right);
    }
    std::cout << pieces << " " << length << "\n";
}
