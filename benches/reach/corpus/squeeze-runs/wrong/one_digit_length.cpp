#include <iostream>
#include <string>
using namespace std;

int main() {
    string s, res;
    cin >> s;
    size_t i = 0;
    while (i < s.size()) {
        size_t j = i;
        while (j < s.size() && s[j] == s[i]) j++;
        int len = j - i;
        res += s[i];
        if (len > 1) res += '0' + len;
        i = j;
    }
    cout << res << endl;
    return 0;
}
