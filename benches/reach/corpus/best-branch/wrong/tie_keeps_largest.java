import java.io.*;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        StringTokenizer bosses = new StringTokenizer(reader.readLine());
        StringTokenizer profits = new StringTokenizer(reader.readLine());
        int[] up = new int[n + 1];
        long[] sum = new long[n + 1];
        for (int i = 2; i <= n; i++) up[i] = Integer.parseInt(bosses.nextToken());
        for (int i = 1; i <= n; i++) sum[i] = Long.parseLong(profits.nextToken());

        long max = Long.MIN_VALUE;
        int head = 0;
        for (int i = n; i >= 1; i--) {
            if (sum[i] > max) {
                max = sum[i];
                head = i;
            }
            sum[up[i]] += sum[i];
        }
        System.out.println(head + " " + max);
    }
}
