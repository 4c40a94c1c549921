#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Road {
    int pieces = 0;
    long long length = 0;
    long long end;

    void add(long long l, long long r) {
        if (l > end) {
            pieces++;
            length += r - l;
            end = r;
        } else if (r > end) {
            length += r - end;
            end = r;
        }
    }
};

int main() {
    Road *road = new Road;
    int n;
    cin >> n;
    vector<pair<int, int>> v(n);
    for (int i = 0; i < n; i++) cin >> v[i].first >> v[i].second;
    sort(v.begin(), v.end());
    for (int i = 0; i < n; i++) road->add(v[i].first, v[i].second);
    cout << road->pieces << " " << road->length << endl;
    delete road;
}
