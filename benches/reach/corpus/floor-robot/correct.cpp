#include <algorithm>
#include <iostream>
#include <set>
#include <string>

int main() {
    int h, w, r, c, dr = -1, dc = 0;
    std::string orders;
    std::cin >> h >> w >> r >> c >> orders;
    std::set<std::pair<int, int>> seen{{r, c}};
    for (char order : orders) {
        if (order == 'F') {
            r = std::clamp(r + dr, 1, h);
            c = std::clamp(c + dc, 1, w);
            seen.insert({r, c});
        } else {
            std::swap(dr, dc);
            (order == 'R' ? dc : dr) *= -1;
        }
    }
    std::cout << r << " " << c << " " << seen.size() << "\n";
}
