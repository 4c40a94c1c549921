#include <iostream>
using namespace std;
using ll = long long;

const ll P = 998244353;
ll f[200001];

ll power(ll x, ll e) {
    if (e == 0) return 1;
    ll half = power(x * x % P, e / 2);
    return e % 2 ? half * x % P : half;
}

ll comb(int n, int r) {
    return f[n] * power(f[r], P - 2) * power(f[n - r], P - 2) % P;
}

int main() {
    int a, b, x, y;
    cin >> a >> b >> x >> y;
    f[0] = 1;
    for (int i = 1; i <= a + b; i++) f[i] = f[i - 1] * i % P;
    ll all = comb(a + b, a);
    ll closed = comb(x + y, x) * comb(a + b - x - y, a - x) % P;
    cout << (all - closed + P) % P << endl;
}
