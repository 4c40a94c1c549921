#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> best(k + 1);
    for (int w, v; std::cin >> w >> v;)
        for (int room = k; room >= w; room--) best[room] = std::max(best[room], best[room - w] + v);
    std::cout << best[k] << "\n";
}
