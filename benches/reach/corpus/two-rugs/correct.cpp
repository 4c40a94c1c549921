#include <algorithm>
#include <iostream>

int shared(int from1, int to1, int from2, int to2) {
    return std::max(0, std::min(to1, to2) - std::max(from1, from2));
}

int main() {
    int a, b, c, d, e, f, g, h;
    std::cin >> a >> b >> c >> d >> e >> f >> g >> h;
    int both = shared(a, c, e, g) * shared(b, d, f, h);
    std::cout << (c - a) * (d - b) + (g - e) * (h - f) - both << '\n';
}
