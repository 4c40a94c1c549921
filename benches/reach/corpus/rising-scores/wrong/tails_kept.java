import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        TreeSet<Integer> tails = new TreeSet<>();
        int t = Integer.parseInt(br.readLine());
        for (int tc = 1; tc <= t; tc++) {
            int n = Integer.parseInt(br.readLine());
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int i = 0; i < n; i++) {
                int score = Integer.parseInt(st.nextToken());
                Integer above = tails.ceiling(score);
                if (above != null) tails.remove(above);
                tails.add(score);
            }
            sb.append(tails.size()).append("\n");
        }
        System.out.print(sb);
    }
}
