/** Appended to a solution that holds many edits, and calls {@link #step} at each line. */
final class WhywaSwitches {
    static final long edit;

    private static final long MOST_STEPS;
    private static final java.util.BitSet SEEN = new java.util.BitSet();
    private static long steps;

    static {
        try (java.io.InputStream file = new java.io.FileInputStream("whywa-orders")) {
            byte[] orders = new byte[64];
            String[] words = new String(orders, 0, file.read(orders)).split(" ");
            edit = Long.parseLong(words[0]);
            MOST_STEPS = Long.parseLong(words[1]);
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private WhywaSwitches() {}

    static boolean step(int line) {
        if (++steps > MOST_STEPS) {
            System.exit(1);
        }
        if (edit < 0 && (!SEEN.get(line) || Long.bitCount(steps) == 1)) {
            SEEN.set(line);
            record(line);
        }
        return true;
    }

    /** It writes as it goes, since the program may crash before its end. */
    private static void record(int line) {
        try (java.io.PrintStream file = new java.io.PrintStream(new java.io.FileOutputStream("whywa-record", true))) {
            file.printf(java.util.Locale.ROOT, "%d %d\n", line, steps);
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }
}
