#include <iostream>
#include <string>
using namespace std;

bool been[101][101];

int main()
{
    int h, w, y, x;
    string s;
    cin >> h >> w >> y >> x >> s;
    int dir = 0;
    int total = 1;
    for (size_t i = 0; i < s.length(); i++)
    {
        if (s[i] == 'L') dir = (dir + 3) % 4;
        else if (s[i] == 'R') dir = (dir + 1) % 4;
        else
        {
            if (dir == 0 && y > 1) y--;
            else if (dir == 1 && x < w) x++;
            else if (dir == 2 && y < h) y++;
            else if (dir == 3 && x > 1) x--;
            else continue;
            if (!been[y][x]) total++;
            been[y][x] = true;
        }
    }
    cout << y << ' ' << x << ' ' << total << '\n';
    return 0;
}
