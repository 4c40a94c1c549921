#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::pair<int, int>> requests(n);
    for (auto &[end, start] : requests) std::cin >> start >> end;
    std::sort(requests.begin(), requests.end());
    int granted = 0, freeAt = 0;
    for (auto [end, start] : requests) {
        if (start >= freeAt) {
            granted++;
            freeAt = end;
        }
    }
    std::cout << granted << '\n';
}
