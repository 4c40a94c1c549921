#include <bits/stdc++.h>
using namespace std;

bool pal(string t) {
    string r = t;
    reverse(r.begin(), r.end());
    return r == t;
}

int main() {
    int T;
    cin >> T;
    while (T--) {
        string s;
        cin >> s;
        int n = s.length();
        bool ok = true;
        for (int l = 0; l < n / 2; l++) {
            int r = n - 1 - l;
            if (s[l] == s[r]) continue;
            if (s[l + 1] == s[r]) ok = pal(s.substr(l + 1, r - l));
            else ok = pal(s.substr(l, r - l));
            break;
        }
        puts(ok ? "YES" : "NO");
    }
}
