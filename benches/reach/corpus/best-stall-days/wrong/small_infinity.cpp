#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

const ll INF = 1e9;

int main() {
    int n, k;
    cin >> n >> k;
    queue<ll> q;
    ll sum = 0, ans = -INF;
    for (int i = 0; i < n; i++) {
        ll x;
        cin >> x;
        q.push(x);
        sum += x;
        if ((int)q.size() == k) {
            ans = max(ans, sum);
            sum -= q.front();
            q.pop();
        }
    }
    cout << ans << endl;
}
