import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        String[] words = new String[n];
        String[] keys = new String[n];
        HashMap<String, Integer> map = new HashMap<>();
        for (int i = 0; i < n; i++) {
            words[i] = br.readLine().trim();
            char[] letters = words[i].toCharArray();
            Arrays.sort(letters);
            keys[i] = new String(letters);
            map.put(keys[i], map.getOrDefault(keys[i], 0) + 1);
        }
        Integer max = 0;
        for (int c : map.values()) max = Math.max(max, c);
        for (int i = 0; i < n; i++) {
            if (map.get(keys[i]) == max) {
                System.out.println(max + " " + words[i]);
                return;
            }
        }
    }
}
