import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> cave = new ArrayList<>();
    static int[] rooms;

    static void walk(int room, int from, int depth) {
        rooms[depth]++;
        for (int to : cave.get(room)) {
            if (to != from) walk(to, room, depth + 1);
        }
    }

    static void solve() {
        walk(1, -1, 0);
        int d = rooms.length - 1;
        while (rooms[d] == 0) d--;
        System.out.println(d + " " + rooms[d]);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        rooms = new int[n - 1];
        for (int i = 0; i <= n; i++) cave.add(new ArrayList<>());
        for (int i = 1; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int u = Integer.parseInt(st.nextToken());
            int v = Integer.parseInt(st.nextToken());
            cave.get(u).add(v);
            cave.get(v).add(u);
        }
        solve();
    }
}
