#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int cases;
    std::cin >> cases;
    while (cases--) {
        int n;
        std::cin >> n;
        std::vector<int> tails;
        for (int score; n-- && std::cin >> score;) {
            auto place = std::lower_bound(tails.begin(), tails.end(), score);
            if (place == tails.end()) tails.push_back(score);
            else *place = score;
        }
        std::cout << tails.size() << "\n";
    }
}
