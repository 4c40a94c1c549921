#include <bits/stdc++.h>
using namespace std;

bool crossed[1000001];

int main() {
    vector<int> primes;
    for (int i = 2; i <= 1000000; i++) {
        if (crossed[i]) continue;
        primes.push_back(i);
        for (int j = 2 * i; j <= 1000000; j += i) crossed[j] = true;
    }
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        auto from = lower_bound(primes.begin(), primes.end(), a);
        auto to = lower_bound(primes.begin(), primes.end(), b);
        cout << to - from << '\n';
    }
}
