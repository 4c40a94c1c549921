#include <bits/stdc++.h>
using namespace std;

char board[305][305];
int dist[305][305];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int n, m, gx = 0, gy = 0;
    cin >> n >> m;
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'S') {
                q.push({i, j});
                dist[i][j] = 0;
            }
            if (board[i][j] == 'G') gx = i, gy = j;
        }
    }
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
            if (board[nx][ny] == '#' || dist[nx][ny] != -1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    cout << dist[gx][gy];
}
