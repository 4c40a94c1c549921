import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int[] height = new int[10001];

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        for (int i = 1; i <= n; i++) {
            height[i] = Integer.parseInt(tokens.nextToken());
        }
        int max = 0;
        int where = 0;
        int left = 1;
        while (left <= n) {
            int right = left;
            while (right < n && height[right + 1] > height[right]) right++;
            if (right - left + 1 > max) {
                max = right - left + 1;
                where = left;
            }
            left = right + 1;
        }
        System.out.println(max + " " + where);
    }
}
