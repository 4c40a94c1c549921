#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::array<int, 3>> cables(m);
    for (auto &[w, u, v] : cables) std::cin >> u >> v >> w;
    std::sort(cables.begin(), cables.end());
    std::vector<int> link(n + 1);
    std::iota(link.begin(), link.end(), 0);
    long long total = 0;
    for (auto [w, u, v] : cables) {
        while (link[u] != u) u = link[u] = link[link[u]];
        while (link[v] != v) v = link[v] = link[link[v]];
        if (u == v) continue;
        link[u] = v;
        total += w;
        n--;
    }
    if (n == 1) std::cout << total << "\n";
    else std::cout << "IMPOSSIBLE\n";
}
