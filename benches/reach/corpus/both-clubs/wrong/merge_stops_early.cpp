#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m;
    cin >> n >> m;
    vector<string> a(n), b(m), same;
    for (auto &s : a) cin >> s;
    for (auto &s : b) cin >> s;
    sort(a.begin(), a.end());
    sort(b.begin(), b.end());
    int i = 0, j = 0;
    while (i < n && j < m - 1) {
        if (a[i] == b[j]) same.push_back(a[i]);
        if (a[i] < b[j]) i++;
        else j++;
    }
    cout << same.size() << "\n";
    for (auto &s : same) cout << s << "\n";
}
