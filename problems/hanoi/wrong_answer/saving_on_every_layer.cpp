// Expected: WA saving-on-every-layer
#include <iostream>

char colour[26];
long long disks[26];

long long clear(int top) { return top == 0 ? 0 : 2 * clear(top - 1) + disks[top]; }

long long settle(int top, bool flipped) {
    if (top == 0) return 0;
    if (disks[top] > 1 && colour[top] == (flipped ? 'R' : 'B'))
        return 2 * clear(top - 1) + (2 * disks[top] - 1) + settle(top - 1, false);
    return clear(top - 1) + disks[top] + settle(top - 1, true);
}

int main() {
    int m;
    std::cin >> m;
    for (int i = 1; i <= m; i++) std::cin >> colour[i] >> disks[i];
    std::cout << settle(m, false) << '\n';
}
