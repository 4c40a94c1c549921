import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int k = scan.nextInt();
        int[] taste = new int[k + 1];
        Arrays.fill(taste, -1);
        taste[0] = 0;
        for (int i = 0; i < n; i++) {
            int w = scan.nextInt();
            int v = scan.nextInt();
            for (int j = k - w; j >= 0; j--) {
                if (taste[j] >= 0 && taste[j] + v > taste[j + w]) {
                    taste[j + w] = taste[j] + v;
                }
            }
        }
        int answer = 0;
        for (int j = 0; j <= k; j++) {
            if (taste[j] >= 0) answer = taste[j];
        }
        System.out.println(answer);
    }
}
