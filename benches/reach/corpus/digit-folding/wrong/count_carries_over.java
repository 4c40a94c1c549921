import java.util.Scanner;

public class Main {
    static int steps;

    static long reduce(long n) {
        if (n < 10) return n;
        steps++;
        long sum = 0;
        for (; n != 0; n /= 10) sum += n % 10;
        return reduce(sum);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int i = 0; i < t; i++) {
            long n = sc.nextLong();
            long digit = reduce(n);
            System.out.println(steps + " " + digit);
        }
    }
}
