#include <cstdio>

const int INF = 10000;
int coin[10];
int dp[10001];

int main() {
    int t;
    scanf("%d", &t);
    for (int tc = 0; tc < t; tc++) {
        int n, k;
        scanf("%d %d", &n, &k);
        for (int i = 0; i < n; i++) scanf("%d", &coin[i]);
        for (int x = 1; x <= k; x++) {
            dp[x] = INF;
            for (int i = 0; i < n; i++) {
                if (coin[i] <= x && dp[x - coin[i]] + 1 < dp[x]) dp[x] = dp[x - coin[i]] + 1;
            }
        }
        if (dp[k] == INF) puts("-1");
        else printf("%d\n", dp[k]);
    }
}
