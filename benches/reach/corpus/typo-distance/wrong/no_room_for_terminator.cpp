#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

char word[2][500];
int d[505][505];

int main() {
    scanf("%s", word[0]);
    scanf("%s", word[1]);
    int n = strlen(word[0]), m = strlen(word[1]);
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (i == 0 || j == 0) d[i][j] = i + j;
            else if (word[0][i - 1] == word[1][j - 1]) d[i][j] = d[i - 1][j - 1];
            else d[i][j] = min(d[i - 1][j - 1], min(d[i - 1][j], d[i][j - 1])) + 1;
        }
    }
    printf("%d\n", d[n][m]);
}
