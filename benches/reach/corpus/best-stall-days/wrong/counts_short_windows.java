import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        long[] earn = new long[n];
        st = new StringTokenizer(br.readLine());
        long window = 0;
        long max = Long.MIN_VALUE;
        for (int i = 0; i < n; i++) {
            earn[i] = Long.parseLong(st.nextToken());
            window += earn[i];
            if (i >= k) window -= earn[i - k];
            max = Math.max(max, window);
        }
        System.out.println(max);
    }
}
