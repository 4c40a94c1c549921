/** Appended to a solution in place of java.util.Scanner. It buffers standard output too. */
class BufferedScanner implements AutoCloseable {
    private final java.io.BufferedReader reader;
    private java.util.StringTokenizer tokens = new java.util.StringTokenizer("");

    static final java.io.PrintStream OUT =
            new java.io.PrintStream(new java.io.BufferedOutputStream(System.out, 1 << 16));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
    }

    BufferedScanner(java.io.InputStream input) {
        reader = new java.io.BufferedReader(new java.io.InputStreamReader(input), 1 << 16);
    }

    boolean hasNext() {
        try {
            while (!tokens.hasMoreTokens()) {
                String line = reader.readLine();
                if (line == null) {
                    return false;
                }
                tokens = new java.util.StringTokenizer(line);
            }
            return true;
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    String next() {
        hasNext();
        return tokens.nextToken();
    }

    int nextInt() {
        return Integer.parseInt(next());
    }

    long nextLong() {
        return Long.parseLong(next());
    }

    double nextDouble() {
        return Double.parseDouble(next());
    }

    @Override
    public void close() {}
}
