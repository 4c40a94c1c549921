import java.util.Scanner;

public class Main {
    static final long M = 1_000_000_007L;

    static long pow(long a, long b) {
        a %= M;
        b %= M;
        long ret = 1;
        for (; b > 0; b /= 2) {
            if (b % 2 == 1) ret = ret * a % M;
            a = a * a % M;
        }
        return ret;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long n = sc.nextLong();
        long k = sc.nextLong();
        long answer = pow(k, n) - k * pow(k - 1, n - 1);
        System.out.println(Math.floorMod(answer, M));
    }
}
