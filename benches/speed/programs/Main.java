// The Colorful Tower of Hanoi, as in problems/hanoi/accepted/solution.py.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int layers = Integer.parseInt(input.readLine());
        long clear = 0, same = 0, flipped = 0;
        for (int index = 0; index < layers; index++) {
            String line = input.readLine();
            long disks = Long.parseLong(line.substring(2));
            long once = clear + disks + flipped;
            long twice = 2 * (clear + disks) + same - (index == 0 ? 1 : 0);
            same = disks > 1 && line.charAt(0) == 'B' ? twice : once;
            flipped = disks > 1 && line.charAt(0) == 'R' ? twice : once;
            clear = 2 * clear + disks;
        }
        System.out.println(same);
    }
}
