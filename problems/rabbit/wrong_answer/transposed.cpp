// Expected: WA transposed
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int size, count, x = 0, y = 0;
    std::cin >> size >> count;
    std::vector<long long> start{1};
    for (int d = 1; d < 2 * size; d++) start.push_back(start.back() + std::min(d, 2 * size - d));
    long long sum = 1;
    for (char jump; std::cin >> jump;) {
        y += (jump == 'D') - (jump == 'U');
        x += (jump == 'R') - (jump == 'L');
        sum += start[x + y] + ((x + y) % 2 ? x : y) - std::max(0, x + y - size + 1);
    }
    std::cout << sum << '\n';
}
