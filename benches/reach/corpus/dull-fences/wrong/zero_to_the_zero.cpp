#include <iostream>
using namespace std;
typedef long long ll;
const ll MOD = 1000000007;

ll power(ll b, ll e) {
    if (b == 0) return 0;
    if (e == 0) return 1;
    ll half = power(b, e / 2);
    ll r = half * half % MOD;
    if (e % 2 == 1) r = r * b % MOD;
    return r;
}

int main() {
    ll n, k;
    cin >> n >> k;
    ll all = power(k, n);
    ll lively = k * power(k - 1, n - 1) % MOD;
    cout << (all - lively + MOD) % MOD << endl;
}
