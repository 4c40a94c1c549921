import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int m = sc.nextInt();
        int d = sc.nextInt();

        h = (h + d / 60) % 24;
        m = m + d % 60;
        if (m >= 60) {
            m -= 60;
            h++;
        }
        System.out.printf("%02d:%02d%n", h, m);
    }
}
