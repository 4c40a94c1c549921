// Expected: WA single-disk-order
// It passes all three samples.
#include <iostream>

int main() {
    int m;
    std::cin >> m;
    long long clear = 0, same = 0, flipped = 0;
    for (int i = 0; i < m; i++) {
        char colour;
        long long disks;
        std::cin >> colour >> disks;
        long long once = clear + disks + flipped;
        long long twice = 2 * (clear + disks) + same - (i == 0);
        same = colour == 'B' ? twice : once;
        flipped = colour == 'R' ? twice : once;
        clear = 2 * clear + disks;
    }
    std::cout << same << '\n';
}
