import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval;
        int[][] req = new int[n][2];
        for (int[] r : req) {
            in.nextToken();
            r[0] = (int) in.nval;
            in.nextToken();
            r[1] = (int) in.nval;
        }
        Arrays.sort(req, (a, b) -> a[1] != b[1] ? a[1] - b[1] : a[0] - b[0]);

        int result = 0;
        int prevEnd = -1;
        for (int i = 0; i < n; i++) {
            if (req[i][0] >= prevEnd) {
                result++;
            }
            prevEnd = req[i][1];
        }
        System.out.println(result);
    }
}
