// The largest sum of a stretch of numbers that is not empty, in one pass.
#include <bits/stdc++.h>

int main() {
    int count;
    long long best = LLONG_MIN, ending_here = 0;
    std::cin >> count;
    for (long long value; count-- > 0 && std::cin >> value;) {
        ending_here = std::max(ending_here, 0LL) + value;
        best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
}
