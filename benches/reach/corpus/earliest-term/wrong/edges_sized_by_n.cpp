#include <algorithm>
#include <cstdio>
using namespace std;

#define MAXN 50005
int head[MAXN], memo[MAXN];
struct Edge {
    int to, next;
};
Edge edges[MAXN];

int term(int v) {
    if (memo[v]) return memo[v];
    int t = 1;
    for (int e = head[v]; e; e = edges[e].next) t = max(t, term(edges[e].to) + 1);
    return memo[v] = t;
}

int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= m; i++) {
        int u, v;
        scanf("%d%d", &u, &v);
        edges[i] = {u, head[v]};
        head[v] = i;
    }
    for (int i = 1; i <= n; i++) printf("%d%c", term(i), i == n ? '\n' : ' ');
}
