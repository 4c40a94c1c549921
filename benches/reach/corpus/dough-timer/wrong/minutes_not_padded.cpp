#include <bits/stdc++.h>
using namespace std;

int main() {
    int h, m, d;
    cin >> h >> m >> d;
    for (int i = 0; i < d; i++) {
        m++;
        if (m == 60) {
            m = 0;
            h++;
        }
        if (h == 24) h = 0;
    }
    cout << setfill('0') << setw(2) << h << ":" << m << endl;
}
