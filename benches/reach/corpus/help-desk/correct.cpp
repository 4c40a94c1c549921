#include <iostream>
#include <queue>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int q, opened = 0;
    std::cin >> q;
    std::priority_queue<std::pair<int, int>> tickets;
    while (q--) {
        int kind, urgency;
        std::cin >> kind;
        if (kind == 1) {
            std::cin >> urgency;
            tickets.push({urgency, -++opened});
        } else if (tickets.empty()) {
            std::cout << "0\n";
        } else {
            std::cout << -tickets.top().second << "\n";
            tickets.pop();
        }
    }
}
