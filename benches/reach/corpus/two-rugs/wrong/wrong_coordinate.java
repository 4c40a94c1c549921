import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int x1 = sc.nextInt(), y1 = sc.nextInt(), x2 = sc.nextInt(), y2 = sc.nextInt();
        int x3 = sc.nextInt(), y3 = sc.nextInt(), x4 = sc.nextInt(), y4 = sc.nextInt();
        int sum = (x2 - x1) * (y2 - y1) + (x4 - x3) * (y4 - y3);

        if (x2 <= x3 || x4 <= x1) {
            System.out.println(sum);
        } else if (y2 <= y3 || x4 <= y1) {
            System.out.println(sum);
        } else {
            int[] xs = {x1, x2, x3, x4};
            int[] ys = {y1, y2, y3, y4};
            Arrays.sort(xs);
            Arrays.sort(ys);
            System.out.println(sum - (xs[2] - xs[1]) * (ys[2] - ys[1]));
        }
    }
}
