#include <iostream>
using namespace std;

int lis[100002];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int T;
    cin >> T;
    while (T--) {
        int n, len = 0;
        cin >> n;
        lis[0] = 0;
        for (int i = 0; i < n; i++) {
            int x;
            cin >> x;
            if (x > lis[len]) {
                lis[++len] = x;
                continue;
            }
            int lo = 1, hi = len;
            while (lo < hi) {
                int mid = (lo + hi) / 2;
                if (lis[mid] < x) lo = mid + 1;
                else hi = mid;
            }
            lis[lo] = x;
        }
        cout << len << '\n';
    }
}
