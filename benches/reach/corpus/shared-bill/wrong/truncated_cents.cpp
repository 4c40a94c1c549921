#include <cmath>
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    long long sum = 0;
    for (int i = 0; i < n; i++) {
        double price;
        cin >> price;
        sum += (long long)(price * 100);
    }
    long long share = sum / k;
    if (sum % k != 0) share++;
    cout << fixed << setprecision(2) << share / 100.0 << endl;
    return 0;
}
