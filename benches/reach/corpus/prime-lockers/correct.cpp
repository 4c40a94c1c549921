#include <iostream>
#include <vector>

int main() {
    const int top = 1000000;
    std::vector<bool> composite(top + 1);
    std::vector<int> upTo(top + 1);
    for (int i = 2; i <= top; i++) {
        upTo[i] = upTo[i - 1] + !composite[i];
        if (composite[i]) continue;
        for (long long j = 1LL * i * i; j <= top; j += i) composite[j] = true;
    }
    int t;
    std::cin >> t;
    while (t--) {
        int a, b;
        std::cin >> a >> b;
        std::cout << upTo[b] - upTo[a - 1] << '\n';
    }
}
