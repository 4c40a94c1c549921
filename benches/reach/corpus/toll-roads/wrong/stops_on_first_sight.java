import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        List<List<int[]>> roads = new ArrayList<>();
        for (int i = 0; i <= n; i++) roads.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int u = Integer.parseInt(st.nextToken());
            int v = Integer.parseInt(st.nextToken());
            roads.get(u).add(new int[] {v, Integer.parseInt(st.nextToken())});
        }
        long[] best = new long[n + 1];
        Arrays.fill(best, Long.MAX_VALUE);
        boolean[] done = new boolean[n + 1];
        PriorityQueue<long[]> pq = new PriorityQueue<>((a, b) -> Long.compare(a[1], b[1]));
        best[1] = 0;
        pq.add(new long[] {1, 0});
        while (!pq.isEmpty() && best[n] == Long.MAX_VALUE) {
            int town = (int) pq.poll()[0];
            if (done[town]) continue;
            done[town] = true;
            for (int[] r : roads.get(town)) {
                if (best[town] + r[1] < best[r[0]]) {
                    best[r[0]] = best[town] + r[1];
                    pq.add(new long[] {r[0], best[r[0]]});
                }
            }
        }
        System.out.println(best[n] == Long.MAX_VALUE ? -1 : best[n]);
    }
}
