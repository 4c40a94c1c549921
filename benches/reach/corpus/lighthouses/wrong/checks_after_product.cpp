#include <iostream>
using namespace std;

const long long LIMIT = 1000000000000000000LL;

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main() {
    int n;
    cin >> n;
    long long cur = 1;
    for (int i = 0; i < n; i++) {
        long long a;
        cin >> a;
        long long step = a / gcd(cur, a);
        if (cur * step > LIMIT) {
            cout << -1 << endl;
            return 0;
        }
        cur *= step;
    }
    cout << cur << endl;
    return 0;
}
