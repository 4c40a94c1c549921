import java.io.*;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int cases = Integer.parseInt(br.readLine());
        while (cases-- > 0) {
            int n = Integer.parseInt(br.readLine());
            StringTokenizer st = new StringTokenizer(br.readLine());
            int[] pile = new int[n];
            int top = 0, next = 1, max = 0;
            boolean possible = true;
            for (int i = 0; i < n; i++) {
                int plate = Integer.parseInt(st.nextToken());
                while (next <= plate) pile[top++] = next++;
                max = Math.max(max, top);
                possible = pile[--top] == plate;
            }
            out.append(possible ? String.valueOf(max) : "NO").append("\n");
        }
        System.out.print(out);
    }
}
