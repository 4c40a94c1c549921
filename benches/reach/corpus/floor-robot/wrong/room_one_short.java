import java.util.Scanner;

public class Main {
    static int[][] room = new int[100][100];
    static int[] dy = {-1, 0, 1, 0};
    static int[] dx = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        int y = sc.nextInt(), x = sc.nextInt();
        int face = 0;
        room[y][x] = 1;
        for (char op : sc.next().toCharArray()) {
            switch (op) {
                case 'L':
                    face = (face + 3) % 4;
                    break;
                case 'R':
                    face = (face + 1) % 4;
                    break;
                default:
                    y = Math.max(1, Math.min(h, y + dy[face]));
                    x = Math.max(1, Math.min(w, x + dx[face]));
                    room[y][x] = 1;
            }
        }
        int sum = 0;
        for (int[] line : room) {
            for (int v : line) sum += v;
        }
        System.out.println(y + " " + x + " " + sum);
    }
}
