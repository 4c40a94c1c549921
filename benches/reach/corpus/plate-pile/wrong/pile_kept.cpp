#include <bits/stdc++.h>
using namespace std;

stack<int> st;

void solve() {
    int n;
    cin >> n;
    vector<int> p(n);
    for (int &x : p) cin >> x;
    int idx = 0, high = 0;
    for (int i = 1; i <= n; i++) {
        st.push(i);
        high = max(high, (int)st.size());
        while (idx < n && !st.empty() && st.top() == p[idx]) {
            st.pop();
            idx++;
        }
    }
    if (idx == n) cout << high << "\n";
    else cout << "NO\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) solve();
}
