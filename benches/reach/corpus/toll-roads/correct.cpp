#include <cstdio>
#include <queue>
#include <vector>

int main() {
    int n, m;
    if (std::scanf("%d %d", &n, &m) != 2) return 1;
    std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
    for (int u, v, w; m-- && std::scanf("%d %d %d", &u, &v, &w) == 3;) roads[u].push_back({v, w});
    std::vector<long long> cost(n + 1, -1);
    std::priority_queue<std::pair<long long, int>> open;
    open.push({0, 1});
    while (!open.empty()) {
        auto [negated, town] = open.top();
        open.pop();
        if (cost[town] >= 0) continue;
        cost[town] = -negated;
        for (auto [to, toll] : roads[town]) open.push({negated - toll, to});
    }
    std::printf("%lld\n", cost[n]);
}
