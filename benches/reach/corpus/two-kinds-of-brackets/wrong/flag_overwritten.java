import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        for (int i = 0; i < t; i++) {
            String s = sc.next();
            boolean changed = true;
            while (changed) {
                changed = s.contains("()");
                s = s.replace("()", "");
                changed = s.contains("[]");
                s = s.replace("[]", "");
            }
            System.out.println(s.isEmpty() ? "YES" : "NO");
        }
    }
}
