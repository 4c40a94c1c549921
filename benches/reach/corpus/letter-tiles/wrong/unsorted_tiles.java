import java.util.*;

public class Main {
    static char[] tiles;
    static boolean[] taken;
    static int k;
    static Set<String> words = new LinkedHashSet<>();

    static void build(String word) {
        if (word.length() == k) {
            words.add(word);
            return;
        }
        for (int i = 0; i < tiles.length; i++) {
            if (taken[i]) continue;
            taken[i] = true;
            build(word + tiles[i]);
            taken[i] = false;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        tiles = sc.next().toCharArray();
        k = sc.nextInt();
        taken = new boolean[tiles.length];
        build("");
        System.out.println(String.join("\n", words));
    }
}
