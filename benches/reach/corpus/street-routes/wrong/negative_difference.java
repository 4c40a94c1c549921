import java.math.BigInteger;
import java.util.Scanner;

public class Main {
    static final long MOD = 998244353L;

    static long paths(int right, int up) {
        long num = 1;
        long den = 1;
        for (int i = 0; i < right; i++) {
            num = num * (right + up - i) % MOD;
            den = den * (i + 1) % MOD;
        }
        long inv = BigInteger.valueOf(den).modInverse(BigInteger.valueOf(MOD)).longValue();
        return num * inv % MOD;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt();
        int b = sc.nextInt();
        int x = sc.nextInt();
        int y = sc.nextInt();
        long result = paths(a, b);
        result -= paths(x, y) * paths(a - x, b - y) % MOD;
        System.out.println(result % MOD);
    }
}
