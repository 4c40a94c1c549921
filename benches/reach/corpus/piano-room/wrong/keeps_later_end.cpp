#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> p(n);
    for (int i = 0; i < n; i++) cin >> p[i].first >> p[i].second;
    sort(p.begin(), p.end());
    int cnt = 1;
    int last = p[0].second;
    for (int i = 1; i < n; i++) {
        if (p[i].first >= last) {
            cnt++;
            last = p[i].second;
        }
    }
    cout << cnt << "\n";
}
