// The largest sum of a stretch of numbers that is not empty, by trying every stretch.
#include <bits/stdc++.h>

int main() {
    int count;
    std::cin >> count;
    std::vector<long long> values(count);
    for (auto &value : values) std::cin >> value;
    long long best = LLONG_MIN;
    for (int start = 0; start < count; start++) {
        long long sum = 0;
        for (int end = start; end < count; end++) best = std::max(best, sum += values[end]);
    }
    std::cout << best << '\n';
}
