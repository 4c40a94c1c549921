#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n, k;
        std::cin >> n >> k;
        std::vector<int> fewest(k + 1, k + 1);
        fewest[0] = 0;
        for (int value; n-- && std::cin >> value;)
            for (int sum = value; sum <= k; sum++)
                fewest[sum] = std::min(fewest[sum], fewest[sum - value] + 1);
        std::cout << (fewest[k] > k ? -1 : fewest[k]) << "\n";
    }
}
