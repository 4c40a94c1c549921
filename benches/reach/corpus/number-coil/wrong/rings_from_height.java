import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        int[][] coil = new int[h][w];
        int next = 1;
        int rings = (h + 1) / 2;
        for (int k = 0; k < rings; k++) {
            int lastRow = h - 1 - k;
            int lastCol = w - 1 - k;
            for (int c = k; c <= lastCol; c++) coil[k][c] = next++;
            for (int r = k + 1; r <= lastRow; r++) coil[r][lastCol] = next++;
            if (lastRow > k && lastCol > k) {
                for (int c = lastCol - 1; c >= k; c--) coil[lastRow][c] = next++;
                for (int r = lastRow - 1; r > k; r--) coil[r][k] = next++;
            }
        }
        StringBuilder sb = new StringBuilder();
        for (int[] row : coil) {
            for (int c = 0; c < w; c++) {
                sb.append(row[c]).append(c == w - 1 ? '\n' : ' ');
            }
        }
        System.out.print(sb);
    }
}
