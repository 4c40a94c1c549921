#include <iostream>
#include <vector>
using namespace std;

vector<int> tree[100010];
int maxDepth, cnt;

void go(int now, int prev, int depth) {
    if (now != 1 && tree[now].size() == 1) {
        if (depth > maxDepth) {
            maxDepth = depth;
        }
        if (depth == maxDepth) cnt++;
        return;
    }
    for (int next : tree[now]) {
        if (next != prev) go(next, now, depth + 1);
    }
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n - 1; i++) {
        int a, b;
        cin >> a >> b;
        tree[a].push_back(b);
        tree[b].push_back(a);
    }
    go(1, 0, 0);
    cout << maxDepth << " " << cnt;
}
