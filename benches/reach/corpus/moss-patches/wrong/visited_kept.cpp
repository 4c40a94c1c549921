#include <algorithm>
#include <cstdio>
#include <cstring>

int H, W;
char wall[102][102];
bool visited[102][102];

int dfs(int y, int x) {
    if (y < 0 || y >= H || x < 0 || x >= W) return 0;
    if (visited[y][x] || wall[y][x] != '1') return 0;
    visited[y][x] = true;
    return 1 + dfs(y + 1, x) + dfs(y - 1, x) + dfs(y, x + 1) + dfs(y, x - 1);
}

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &H, &W);
        for (int i = 0; i < H; i++) scanf("%s", wall[i]);
        int cnt = 0, big = 0;
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++) {
                int s = dfs(i, j);
                if (s > 0) cnt++;
                big = std::max(big, s);
            }
        printf("%d %d\n", cnt, big);
    }
    return 0;
}
