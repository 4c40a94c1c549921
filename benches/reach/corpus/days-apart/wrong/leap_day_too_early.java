import java.util.Scanner;

public class Main {
    static final int[] BEFORE = {0, 0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};

    static boolean isLeap(int year) {
        if (year % 400 == 0) return true;
        if (year % 100 == 0) return false;
        return year % 4 == 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] total = new int[2];
        for (int k = 0; k < 2; k++) {
            int year = in.nextInt();
            int month = in.nextInt();
            int day = in.nextInt();
            for (int y = 1; y < year; y++) {
                total[k] += 365;
                if (isLeap(y)) total[k]++;
            }
            total[k] += BEFORE[month] + day;
            if (isLeap(year) && month >= 2) total[k]++;
        }
        System.out.println(Math.abs(total[0] - total[1]));
    }
}
