#include <iostream>
#include <stack>
#include <string>
using namespace std;

stack<char> st;

bool check(const string &s) {
    for (char c : s) {
        if (c == '(') st.push(')');
        else if (c == '[') st.push(']');
        else if (st.empty() || st.top() != c) return false;
        else st.pop();
    }
    return st.empty();
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        string line;
        cin >> line;
        if (check(line)) cout << "YES\n";
        else cout << "NO\n";
    }
}
