#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> h(n + 1);
    for (int i = 1; i <= n; i++) cin >> h[i];

    int bestLen = 1;
    int bestStart;
    int from = 1;
    for (int i = 2; i <= n; i++) {
        if (h[i] <= h[i - 1]) from = i;
        if (i - from + 1 > bestLen) {
            bestLen = i - from + 1;
            bestStart = from;
        }
    }
    cout << bestLen << " " << bestStart << endl;
    return 0;
}
