import java.util.*;

public class Main {
    static Scanner sc = new Scanner(System.in);

    static int solve() {
        int n = sc.nextInt();
        int k = sc.nextInt();
        int[] values = new int[n];
        for (int i = 0; i < n; i++) {
            values[i] = sc.nextInt();
            if (values[i] == k) return 1;
        }
        int[] used = new int[k + 1];
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(0);
        while (!queue.isEmpty()) {
            int paid = queue.poll();
            if (paid == k) return used[paid];
            for (int v : values) {
                if (paid + v <= k && used[paid + v] == 0) {
                    used[paid + v] = used[paid] + 1;
                    queue.add(paid + v);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        int t = sc.nextInt();
        for (int i = 0; i < t; i++) System.out.println(solve());
    }
}
