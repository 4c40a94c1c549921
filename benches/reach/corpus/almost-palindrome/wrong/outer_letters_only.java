import java.io.*;

public class Main {
    static boolean mirror(char[] c, int from, int to) {
        for (int d = 0; from + d < to - d; d++) {
            if (c[from + d] != c[to - d]) return false;
            if (c[from + d] == c[to - d]) return true;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        for (int tc = 1; tc <= t; tc++) {
            char[] c = br.readLine().toCharArray();
            int head = 0;
            int tail = c.length - 1;
            while (head < tail && c[head] == c[tail]) {
                head++;
                tail--;
            }
            boolean yes = mirror(c, head + 1, tail) || mirror(c, head, tail - 1);
            System.out.println(yes ? "YES" : "NO");
        }
    }
}
