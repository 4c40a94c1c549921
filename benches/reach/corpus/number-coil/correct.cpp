#include <iostream>
#include <vector>

int main() {
    int h, w;
    std::cin >> h >> w;
    std::vector<std::vector<int>> table(h, std::vector<int>(w));
    int r = 0, c = 0, dr = 0, dc = 1;
    for (int number = 1; number <= h * w; number++) {
        table[r][c] = number;
        int nr = r + dr, nc = c + dc;
        if (nr < 0 || nr >= h || nc < 0 || nc >= w || table[nr][nc]) {
            int old = dr;
            dr = dc;
            dc = -old;
        }
        r += dr;
        c += dc;
    }
    for (auto &row : table)
        for (int j = 0; j < w; j++) std::cout << row[j] << (j + 1 < w ? ' ' : '\n');
}
