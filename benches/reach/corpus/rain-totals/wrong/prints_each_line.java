import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int q = nextInt();
        long[] total = new long[n + 1];
        for (int day = 1; day <= n; day++) {
            total[day] = total[day - 1] + nextInt();
        }
        while (q-- > 0) {
            int l = nextInt();
            int r = nextInt();
            System.out.printf("%d\n", total[r] - total[l - 1]);
        }
    }
}
