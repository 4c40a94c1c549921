import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int dishes = sc.nextInt();
        int friends = sc.nextInt();
        int total = 0;
        for (int i = 0; i < dishes; i++) {
            String[] part = sc.next().split("\\.");
            total += Integer.parseInt(part[0]) * 100 + Integer.parseInt(part[1]);
        }
        int pay = (total - 1) / friends + 1;
        System.out.println(pay / 100.0);
    }
}
