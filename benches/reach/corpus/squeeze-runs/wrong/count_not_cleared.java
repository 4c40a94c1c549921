import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String s = new Scanner(System.in).next() + "$";
        int[] count = new int[26];
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i + 1 < s.length(); i++) {
            char c = s.charAt(i);
            count[c - 'a']++;
            if (c != s.charAt(i + 1)) {
                sb.append(c);
                if (count[c - 'a'] >= 2) sb.append(count[c - 'a']);
            }
        }
        System.out.println(sb);
    }
}
