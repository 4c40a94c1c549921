#include <bits/stdc++.h>
using namespace std;
#define MOD 1000000007

long long ways[100010];
bool wet[100010];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int b;
        cin >> b;
        wet[b] = true;
    }
    ways[0] = 1;
    ways[1] = wet[1] ? 0 : 1;
    ways[2] = wet[2] ? 0 : ways[1] + 1;
    for (int i = 3; i <= n; i++) {
        if (wet[i]) continue;
        ways[i] = ways[i - 1] + ways[i - 2] + ways[i - 3] % MOD;
    }
    cout << ways[n] << "\n";
}
