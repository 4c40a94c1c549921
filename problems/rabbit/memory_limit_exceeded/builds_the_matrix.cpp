// Expected: MLE
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<std::vector<long long>> matrix(n, std::vector<long long>(n));
    long long next = 1, sum = 1;
    for (int d = 0; d < 2 * n - 1; d++)
        for (int i = std::max(0, d - n + 1); i <= std::min(d, n - 1); i++)
            (d % 2 ? matrix[i][d - i] : matrix[d - i][i]) = next++;
    int r = 0, c = 0;
    for (char jump; std::cin >> jump; sum += matrix[r][c]) {
        r += (jump == 'D') - (jump == 'U');
        c += (jump == 'R') - (jump == 'L');
    }
    std::cout << sum << '\n';
}
