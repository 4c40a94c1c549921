#include <iostream>
#include <string>

bool fits(const std::string &s, int i, int j, bool mayErase) {
    while (i < j && s[i] == s[j]) i++, j--;
    if (i >= j) return true;
    return mayErase && (fits(s, i + 1, j, false) || fits(s, i, j - 1, false));
}

int main() {
    int t;
    std::cin >> t;
    while (t--) {
        std::string s;
        std::cin >> s;
        std::cout << (fits(s, 0, static_cast<int>(s.size()) - 1, true) ? "YES\n" : "NO\n");
    }
}
