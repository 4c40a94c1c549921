import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int m = Integer.parseInt(first[1]);
        ArrayList<ArrayList<Integer>> after = new ArrayList<>();
        for (int i = 0; i <= n; i++) after.add(new ArrayList<>());
        int[] needs = new int[n + 1];
        for (int i = 0; i < m; i++) {
            String[] rule = in.readLine().split(" ");
            int v = Integer.parseInt(rule[1]);
            after.get(Integer.parseInt(rule[0])).add(v);
            needs[v]++;
        }
        int[] term = new int[n + 1];
        Queue<Integer> ready = new ArrayDeque<>();
        for (int i = 1; i <= n; i++) {
            if (needs[i] == 0) {
                term[i] = 1;
                ready.add(i);
            }
        }
        while (!ready.isEmpty()) {
            int course = ready.remove();
            for (int v : after.get(course)) {
                if (term[v] == 0) {
                    term[v] = term[course] + 1;
                    ready.add(v);
                }
            }
        }
        StringJoiner out = new StringJoiner(" ");
        for (int i = 1; i <= n; i++) out.add(String.valueOf(term[i]));
        System.out.println(out);
    }
}
