import java.util.Scanner;

public class Main {
    static int floorRoot(long x) {
        int r = (int) Math.sqrt((double) x) + 1;
        while (r * r > x) {
            r--;
        }
        return r;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        StringBuilder out = new StringBuilder();
        while (t-- > 0) {
            long l = sc.nextLong();
            long r = sc.nextLong();
            out.append(floorRoot(r) - floorRoot(l - 1)).append("\n");
        }
        System.out.print(out);
    }
}
