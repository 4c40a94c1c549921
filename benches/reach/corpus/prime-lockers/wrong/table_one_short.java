import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static final int SIZE = 1000000;

    public static void main(String[] args) throws IOException {
        boolean[] notPrime = new boolean[SIZE];
        for (int i = 2; i * i < SIZE; i++) {
            if (notPrime[i]) continue;
            for (int j = i * i; j < SIZE; j += i) notPrime[j] = true;
        }
        int[] red = new int[SIZE];
        for (int i = 2; i < SIZE; i++) {
            red[i] = red[i - 1] + (notPrime[i] ? 0 : 1);
        }

        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        while (t-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            sb.append(red[b] - red[a - 1]).append('\n');
        }
        System.out.print(sb);
    }
}
