import java.math.BigInteger;
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Map<Integer, Integer> power = new TreeMap<>();
        for (int i = 0; i < n; i++) {
            int x = sc.nextInt();
            for (int p = 2; p * p < x; p++) {
                int e = 0;
                while (x % p == 0) {
                    x /= p;
                    e++;
                }
                if (e > 0) power.merge(p, e, Math::max);
            }
            if (x > 1) power.merge(x, 1, Math::max);
        }
        BigInteger ans = BigInteger.ONE;
        for (int p : power.keySet()) {
            ans = ans.multiply(BigInteger.valueOf(p).pow(power.get(p)));
        }
        if (ans.compareTo(BigInteger.TEN.pow(18)) > 0) System.out.println(-1);
        else System.out.println(ans);
    }
}
