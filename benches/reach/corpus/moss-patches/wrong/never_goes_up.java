import java.io.*;
import java.util.*;

public class Main {
    static final int[][] DIRS = {{0, 1}, {0, -1}, {1, 0}};

    static int spread(boolean[][] moss, int row, int col) {
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[] {row, col});
        moss[row][col] = false;
        int area = 0;
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            area++;
            for (int[] d : DIRS) {
                int r = p[0] + d[0], c = p[1] + d[1];
                if (moss[r][c]) {
                    moss[r][c] = false;
                    queue.offer(new int[] {r, c});
                }
            }
        }
        return area;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(br.readLine());
        while (tests-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int h = Integer.parseInt(st.nextToken());
            int w = Integer.parseInt(st.nextToken());
            boolean[][] moss = new boolean[h + 2][w + 2];
            for (int i = 1; i <= h; i++) {
                String s = br.readLine();
                for (int j = 1; j <= w; j++) moss[i][j] = s.charAt(j - 1) == '1';
            }
            int patches = 0, max = 0;
            for (int i = 1; i <= h; i++) {
                for (int j = 1; j <= w; j++) {
                    if (!moss[i][j]) continue;
                    patches++;
                    max = Math.max(max, spread(moss, i, j));
                }
            }
            System.out.println(patches + " " + max);
        }
    }
}
