// The Colorful Tower of Hanoi, as in problems/hanoi/accepted/solution.py.
#include <iostream>

int main() {
    int layers;
    long long clear = 0, same = 0, flipped = 0;
    std::cin >> layers;
    for (int index = 0; index < layers; index++) {
        char colour;
        long long disks;
        std::cin >> colour >> disks;
        const long long once = clear + disks + flipped;
        const long long twice = 2 * (clear + disks) + same - (index == 0);
        same = disks > 1 && colour == 'B' ? twice : once;
        flipped = disks > 1 && colour == 'R' ? twice : once;
        clear = 2 * clear + disks;
    }
    std::cout << same << '\n';
}
