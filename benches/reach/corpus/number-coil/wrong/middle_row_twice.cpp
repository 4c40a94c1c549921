#include <iostream>
using namespace std;

int a[100][100];

int main() {
    int h, w;
    cin >> h >> w;
    int top = 0, bottom = h - 1, left = 0, right = w - 1;
    int num = 1;
    while (top <= bottom && left <= right) {
        for (int j = left; j <= right; j++) a[top][j] = num++;
        top++;
        for (int i = top; i <= bottom; i++) a[i][right] = num++;
        right--;
        if (left > right) break;
        for (int j = right; j >= left; j--) a[bottom][j] = num++;
        bottom--;
        for (int i = bottom; i >= top; i--) a[i][left] = num++;
        left++;
    }
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (j > 0) cout << " ";
            cout << a[i][j];
        }
        cout << "\n";
    }
}
