#include <iostream>
using namespace std;

int a[100005];
int psum[100005];

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int N, Q;
    cin >> N >> Q;
    for (int i = 0; i < N; i++) cin >> a[i];
    for (int i = 0; i < N; i++) psum[i + 1] = psum[i] + a[i];
    for (int i = 0; i < Q; i++) {
        int from, to;
        cin >> from >> to;
        cout << psum[to] - psum[from - 1] << "\n";
    }
    return 0;
}
