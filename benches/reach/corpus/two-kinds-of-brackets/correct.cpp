#include <iostream>
#include <string>

int main() {
    int t;
    std::cin >> t;
    while (t--) {
        std::string s, rest = "#";
        std::cin >> s;
        for (char c : s) {
            if ((rest.back() == '(' && c == ')') || (rest.back() == '[' && c == ']')) {
                rest.pop_back();
            } else {
                rest.push_back(c);
            }
        }
        std::cout << (rest == "#" ? "YES\n" : "NO\n");
    }
}
