#include <bits/stdc++.h>
using namespace std;

vector<int> child[100001];
long long a[100001], sub[100001];

int dfs(int v) {
    sub[v] = a[v];
    for (int c : child[v]) sub[v] += dfs(c);
    return sub[v];
}

int main() {
    int n;
    cin >> n;
    for (int i = 2; i <= n; i++) {
        int p;
        cin >> p;
        child[p].push_back(i);
    }
    for (int i = 1; i <= n; i++) cin >> a[i];
    dfs(1);
    int who = max_element(sub + 1, sub + n + 1) - sub;
    cout << who << " " << sub[who] << endl;
}
