import java.util.*;

public class Main {
    static boolean enough(int[] a, int size, int need) {
        long made = 0;
        for (int x : a) made += x / size;
        return made >= need;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = Integer.parseInt(sc.next());
        int k = Integer.parseInt(sc.next());
        int[] a = new int[n];
        int longest = 0;
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(sc.next());
            longest = Math.max(longest, a[i]);
        }
        int ok = 0;
        int ng = longest;
        while (ok + 1 < ng) {
            int mid = (ok + ng) / 2;
            if (enough(a, mid, k)) ok = mid;
            else ng = mid;
        }
        System.out.println(ok);
    }
}
