#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> a(n);
    for (int &x : a) std::cin >> x;
    int good = 0, bad = 1000000001;
    while (bad - good > 1) {
        int length = good + (bad - good) / 2;
        long long pieces = 0;
        for (int x : a) pieces += x / length;
        (pieces >= k ? good : bad) = length;
    }
    std::cout << good << '\n';
}
