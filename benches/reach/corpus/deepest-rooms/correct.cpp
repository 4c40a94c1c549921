#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> tunnels(n + 1);
    for (int u, v; std::cin >> u >> v;) {
        tunnels[u].push_back(v);
        tunnels[v].push_back(u);
    }
    std::vector<std::pair<int, int>> level{{1, 0}};
    for (int depth = 0;; depth++) {
        std::vector<std::pair<int, int>> below;
        for (auto [room, from] : level)
            for (int to : tunnels[room])
                if (to != from) below.push_back({to, room});
        if (below.empty()) {
            std::cout << depth << " " << level.size() << "\n";
            return 0;
        }
        level.swap(below);
    }
}
