#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    int h, w;
    std::cin >> h >> w;
    std::string cells(w + 2, '#');
    for (int i = 0; i < h; i++) {
        std::string row;
        std::cin >> row;
        cells += "#" + row + "#";
    }
    cells += std::string(w + 2, '#');
    std::vector<int> steps(cells.size(), -1);
    std::queue<int> open;
    open.push(cells.find('S'));
    steps[open.front()] = 0;
    for (; !open.empty(); open.pop()) {
        for (int move : {1, -1, w + 2, -w - 2}) {
            int next = open.front() + move;
            if (cells[next] == '#' || steps[next] >= 0) continue;
            steps[next] = steps[open.front()] + 1;
            open.push(next);
        }
    }
    std::cout << steps[cells.find('G')] << "\n";
}
