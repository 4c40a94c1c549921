// Expected: WA overflow-32
// It passes all three samples.
#include <iostream>
#include <string>

long long upper(long long r, long long c) { return (r + c) * (r + c + 1) / 2 + 1 + ((r + c) % 2 ? r : c); }

int main() {
    int n, k, r = 0, c = 0;
    std::string jumps;
    std::cin >> n >> k >> jumps;
    long long sum = 1;
    for (char jump : jumps) {
        (jump == 'U' || jump == 'D' ? r : c) += jump == 'D' || jump == 'R' ? 1 : -1;
        sum += r + c < n ? upper(r, c) : n * n - upper(n - 1 - r, n - 1 - c) + 1;
    }
    std::cout << sum << '\n';
}
