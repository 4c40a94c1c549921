import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        char[][] map = new char[h][];
        Deque<int[]> todo = new ArrayDeque<>();
        for (int i = 0; i < h; i++) {
            String line = sc.next();
            map[i] = line.toCharArray();
            if (line.contains("S")) todo.add(new int[] {i, line.indexOf('S'), 0});
        }
        int[] dr = {-1, 1, 0, 0};
        int[] dc = {0, 0, -1, 1};
        while (!todo.isEmpty()) {
            int[] now = todo.poll();
            for (int k = 0; k < 4; k++) {
                int r = now[0] + dr[k];
                int c = now[1] + dc[k];
                if (r < 0 || c < 0 || r >= h || c >= w) continue;
                if (map[r][c] == 'G') {
                    System.out.println(now[2] + 1);
                    return;
                }
                if (map[r][c] == '.') {
                    map[r][c] = '#';
                    todo.push(new int[] {r, c, now[2] + 1});
                }
            }
        }
        System.out.println(-1);
    }
}
