#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

int main() {
    std::string typed, meant;
    std::cin >> typed >> meant;
    std::vector<int> row(meant.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (char letter : typed) {
        std::vector<int> next{row[0] + 1};
        for (size_t j = 0; j < meant.size(); j++)
            next.push_back(std::min({next[j] + 1, row[j + 1] + 1, row[j] + (letter != meant[j])}));
        row = next;
    }
    std::cout << row.back() << "\n";
}
