import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** The largest sum of a stretch of numbers that is not empty, in one pass. */
class BestSum {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        input.readLine();
        long best = Long.MIN_VALUE, endingHere = 0;
        for (String value : input.readLine().split(" ")) {
            endingHere = Math.max(endingHere, 0) + Integer.parseInt(value);
            best = Math.max(best, endingHere);
        }
        System.out.println(best);
    }
}
