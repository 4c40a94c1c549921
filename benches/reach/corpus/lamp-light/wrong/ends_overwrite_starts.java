import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        Map<Integer, Integer> change = new HashMap<>();
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int left = Integer.parseInt(st.nextToken());
            int right = Integer.parseInt(st.nextToken());
            change.put(left, change.getOrDefault(left, 0) + 1);
            change.put(right, -1);
        }
        int[] places = new int[change.size()];
        int k = 0;
        for (int x : change.keySet()) places[k++] = x;
        Arrays.sort(places);
        int lit = 0, pieces = 0;
        long total = 0, from = 0;
        for (int x : places) {
            if (lit == 0) {
                pieces++;
                from = x;
            }
            lit += change.get(x);
            if (lit == 0) total += x - from;
        }
        System.out.println(pieces + " " + total);
    }
}
