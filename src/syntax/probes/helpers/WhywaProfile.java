/**
 * Appended to a solution that calls {@link #step} at each line. It counts them, and times those that
 * are slow. Reading the clock is slow too, so a quick line is timed only now and then.
 */
final class WhywaProfile {
    private static final int LINES = 1 << 16, SLOW_MICROSECONDS = 5, ALWAYS_TIMED = 20, STRIDE = 251;
    private static final long[] COUNTS = new long[LINES], NEXT_TIMED = new long[LINES], SLOW_TIME = new long[LINES];
    private static final java.lang.management.ThreadMXBean CLOCK = java.lang.management.ManagementFactory.getThreadMXBean();
    private static final long DEADLINE;
    private static int timed;
    private static long began, latest;

    static {
        try (java.io.InputStream file = new java.io.FileInputStream("whywa-orders")) {
            byte[] orders = new byte[64];
            DEADLINE = 1000 * Long.parseLong(new String(orders, 0, file.read(orders)));
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> report(1)));
    }

    private WhywaProfile() {}

    static boolean step(int line) {
        if (timed > 0) {
            endTiming();
        }
        line %= LINES;
        if (++COUNTS[line] >= NEXT_TIMED[line]) {
            timed = line;
            began = CLOCK.getCurrentThreadCpuTime() / 1000;
        }
        return true;
    }

    private static void endTiming() {
        latest = CLOCK.getCurrentThreadCpuTime() / 1000;
        boolean isSlow = latest - began >= SLOW_MICROSECONDS;
        SLOW_TIME[timed] += isSlow ? latest - began : 0;
        NEXT_TIMED[timed] = COUNTS[timed] + (isSlow || COUNTS[timed] < ALWAYS_TIMED ? 1 : STRIDE);
        timed = 0;
        if (latest > DEADLINE) {
            report(0);
            Runtime.getRuntime().halt(0);
        }
    }

    private static void report(int hasEnded) {
        try (java.io.PrintStream record = new java.io.PrintStream("whywa-record")) {
            record.println(hasEnded + " " + latest);
            for (int line = 1; line < LINES; line++) {
                if (COUNTS[line] > 0) {
                    record.println(line + " " + COUNTS[line] + " " + SLOW_TIME[line]);
                }
            }
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }
}
