import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt();
        int w = in.nextInt();
        int k = Math.floorMod(in.nextInt(), 4);
        char[][] tile = new char[h][w];
        for (int i = 0; i < h; i++) {
            tile[i] = in.next().toCharArray();
        }
        for (int t = 0; t < k; t++) {
            char[][] next = new char[w][h];
            for (int i = 0; i < w; i++) {
                for (int j = 0; j < h; j++) {
                    next[i][j] = tile[h - 1 - j][i];
                }
            }
            tile = next;
        }
        for (char[] row : tile) {
            System.out.println(new String(row));
        }
    }
}
