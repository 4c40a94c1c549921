#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef pair<ll, int> pli;

const ll INF = 2147483647;
vector<pli> adj[50005];
ll d[50005];

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b, c;
        cin >> a >> b >> c;
        adj[a].push_back({c, b});
    }
    fill(d, d + n + 1, INF);
    priority_queue<pli, vector<pli>, greater<pli>> pq;
    d[1] = 0;
    pq.push({0, 1});
    while (pq.size()) {
        pli cur = pq.top();
        pq.pop();
        if (cur.first != d[cur.second]) continue;
        for (pli e : adj[cur.second]) {
            if (cur.first + e.first < d[e.second]) {
                d[e.second] = cur.first + e.first;
                pq.push({d[e.second], e.second});
            }
        }
    }
    cout << (d[n] == INF ? -1 : d[n]) << "\n";
}
