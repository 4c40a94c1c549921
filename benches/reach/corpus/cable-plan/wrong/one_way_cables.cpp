#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Cable {
    int to, price;
    bool operator<(const Cable &o) const { return price > o.price; }
};

int main() {
    ios::sync_with_stdio(false);
    int N, M;
    cin >> N >> M;
    vector<vector<Cable>> g(N + 1);
    for (int i = 0; i < M; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        g[u].push_back({v, w});
    }
    vector<bool> in(N + 1);
    priority_queue<Cable> pq;
    pq.push({1, 0});
    long long sum = 0;
    int joined = 0;
    while (!pq.empty()) {
        Cable c = pq.top();
        pq.pop();
        if (in[c.to]) continue;
        in[c.to] = true;
        joined++;
        sum += c.price;
        for (Cable e : g[c.to]) pq.push(e);
    }
    if (joined < N) cout << "IMPOSSIBLE" << endl;
    else cout << sum << endl;
}
