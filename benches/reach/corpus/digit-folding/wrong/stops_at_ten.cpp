#include <iostream>
using namespace std;

long long digitSum(long long x) {
    long long s = 0;
    while (x > 0) {
        s += x % 10;
        x /= 10;
    }
    return s;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        cin >> n;
        int cnt = 0;
        while (n > 10) {
            n = digitSum(n);
            cnt++;
        }
        cout << cnt << " " << n << "\n";
    }
    return 0;
}
