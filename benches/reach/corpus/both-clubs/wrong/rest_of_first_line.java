import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        Set<String> chess = new HashSet<>();
        for (int i = 0; i < n; i++) {
            chess.add(sc.nextLine());
        }
        List<String> found = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            String name = sc.nextLine();
            if (chess.contains(name)) found.add(name);
        }
        Collections.sort(found);
        StringBuilder sb = new StringBuilder();
        sb.append(found.size()).append('\n');
        for (String name : found) sb.append(name).append('\n');
        System.out.print(sb);
    }
}
