#include <algorithm>
#include <iostream>
using namespace std;

struct Rect {
    int x1, y1, x2, y2;
    int area() { return (x2 - x1) * (y2 - y1); }
};

int main() {
    Rect p, q;
    cin >> p.x1 >> p.y1 >> p.x2 >> p.y2;
    cin >> q.x1 >> q.y1 >> q.x2 >> q.y2;
    int w = min(p.x2, q.x2) - max(p.x1, q.x1);
    int h = min(p.y2, q.y2) - max(p.y1, q.y1);
    int total = p.area() + q.area();
    if (w * h > 0) total -= w * h;
    cout << total << "\n";
    return 0;
}
