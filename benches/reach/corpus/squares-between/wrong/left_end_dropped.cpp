#include <iostream>
using namespace std;
using ll = long long;

ll root(ll x) {
    ll lo = 0, hi = 1000000001;
    while (lo + 1 < hi) {
        ll m = (lo + hi) / 2;
        if (m * m <= x) lo = m;
        else hi = m;
    }
    return lo;
}

int main() {
    int T;
    cin >> T;
    for (int tc = 0; tc < T; tc++) {
        ll L, R;
        cin >> L >> R;
        cout << root(R) - root(L) << endl;
    }
}
