#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> turn(vector<string> a) {
    int n = a.size(), m = a[0].size();
    vector<string> b(m, string(n, ' '));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            b[j][n - 1 - i] = a[i][j];
    return b;
}

int main() {
    int h, w, k;
    cin >> h >> w >> k;
    vector<string> a(h);
    for (auto &s : a) cin >> s;
    k %= 4;
    for (int i = 0; i < k; i++) a = turn(a);
    for (auto &s : a) cout << s << endl;
}
