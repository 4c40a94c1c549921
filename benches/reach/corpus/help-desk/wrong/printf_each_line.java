import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(System.in);
        int q = Integer.parseInt(sc.nextLine());
        PriorityQueue<int[]> open = new PriorityQueue<>((a, b) -> a[0] != b[0] ? b[0] - a[0] : a[1] - b[1]);
        int serial = 0;
        for (int i = 0; i < q; i++) {
            String[] event = sc.nextLine().split(" ");
            if (event[0].equals("1")) {
                serial++;
                open.add(new int[] {Integer.parseInt(event[1]), serial});
            } else {
                System.out.printf("%d%n", open.isEmpty() ? 0 : open.poll()[1]);
            }
        }
    }
}
