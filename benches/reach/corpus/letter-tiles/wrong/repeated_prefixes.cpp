#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    int k;
    cin >> s >> k;
    sort(s.begin(), s.end());
    vector<string> words;
    do {
        words.push_back(s.substr(0, k));
    } while (next_permutation(s.begin(), s.end()));
    for (const string &w : words) {
        cout << w << '\n';
    }
    return 0;
}
