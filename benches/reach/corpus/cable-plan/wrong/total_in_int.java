import java.io.*;
import java.util.*;

public class Main {
    static int[] group;

    static int top(int x) {
        int r = x;
        while (group[r] != 0) r = group[r];
        while (x != r) {
            int up = group[x];
            group[x] = r;
            x = up;
        }
        return r;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[][] e = new int[m][3];
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 3; j++) e[i][j] = Integer.parseInt(st.nextToken());
        }
        Arrays.sort(e, (a, b) -> a[2] - b[2]);
        group = new int[n + 1];
        int cost = 0;
        int picked = 0;
        for (int[] c : e) {
            int x = top(c[0]), y = top(c[1]);
            if (x == y) continue;
            group[y] = x;
            cost += c[2];
            picked++;
        }
        if (picked == n - 1) System.out.println(cost);
        else System.out.println("IMPOSSIBLE");
    }
}
