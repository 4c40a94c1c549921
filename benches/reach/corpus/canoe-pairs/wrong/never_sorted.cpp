#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    vector<long long> v(n);
    for (int i = 0; i < n; i++) cin >> v[i];

    long long res = 0;
    int lo = 0, hi = n - 1;
    while (lo < hi) {
        if (v[lo] + v[hi] <= k) {
            res += hi - lo;
            lo++;
        } else {
            hi--;
        }
    }
    cout << res << '\n';
}
