import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval;
        in.nextToken();
        int m = (int) in.nval;
        boolean[] bad = new boolean[n + 1];
        while (m-- > 0) {
            in.nextToken();
            bad[(int) in.nval] = true;
        }
        long[] d = new long[n + 1];
        d[0] = 1;
        if (!bad[1]) d[1] = 1;
        if (!bad[2]) d[2] = 2;
        for (int i = 3; i <= n; i++) {
            if (!bad[i]) {
                d[i] = (d[i - 1] + d[i - 2] + d[i - 3]) % 1000000007L;
            }
        }
        System.out.println(d[n]);
    }
}
