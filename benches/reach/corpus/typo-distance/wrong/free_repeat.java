import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        char[] s = input.next().toCharArray();
        char[] u = input.next().toCharArray();
        int[][] dp = new int[s.length + 1][u.length + 1];
        for (int i = 0; i <= s.length; i++) dp[i][0] = i;
        for (int j = 0; j <= u.length; j++) dp[0][j] = j;
        for (int i = 0; i < s.length; i++) {
            for (int j = 0; j < u.length; j++) {
                int cost = s[i] == u[j] ? 0 : 1;
                int side = Math.min(dp[i][j + 1], dp[i + 1][j]);
                dp[i + 1][j + 1] = Math.min(dp[i][j], side) + cost;
            }
        }
        System.out.println(dp[s.length][u.length]);
    }
}
