#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<string> w(n);
    map<string, int> cnt, first;
    int best = 0, who = 0;
    for (int i = 0; i < n; i++) {
        cin >> w[i];
        string key = w[i];
        sort(key.begin(), key.end());
        if (cnt[key] == 0) first[key] = i;
        cnt[key]++;
        if (cnt[key] > best) {
            best = cnt[key];
            who = first[key];
        }
    }
    cout << best << ' ' << w[who] << '\n';
}
