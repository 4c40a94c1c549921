import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int limit = Integer.parseInt(first[1]);
        int[] weight = new int[n];
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) weight[i] = Integer.parseInt(st.nextToken());
        Arrays.sort(weight);

        int count = 0;
        int j = n - 1;
        for (int i = 0; i < n; i++) {
            while (j > i && weight[i] + weight[j] > limit) j--;
            if (j <= i) break;
            count += j - i;
        }
        System.out.println(count);
    }
}
