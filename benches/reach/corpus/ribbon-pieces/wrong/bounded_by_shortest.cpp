#include <algorithm>
#include <iostream>
using namespace std;

long long len[10001];

int main() {
    int n, k;
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> len[i];
    sort(len, len + n);

    long long left = 1, right = len[0], ans = 0;
    while (left <= right) {
        long long mid = (left + right) / 2;
        long long cnt = 0;
        for (int i = 0; i < n; i++) cnt += len[i] / mid;
        if (cnt >= k) {
            ans = mid;
            left = mid + 1;
        } else {
            right = mid - 1;
        }
    }
    cout << ans;
}
