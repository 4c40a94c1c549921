/** Appended to a solution in place of java.util.Scanner. It buffers standard output too. */
class BufferedScanner implements AutoCloseable {
    private final java.io.BufferedReader reader;
    private java.util.StringTokenizer tokens = new java.util.StringTokenizer("");
    private boolean isInLine;

    static final java.io.PrintStream OUT =
            new java.io.PrintStream(new java.io.BufferedOutputStream(System.out, 1 << 16));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(OUT::flush));
    }

    BufferedScanner(java.io.InputStream input) {
        reader = new java.io.BufferedReader(new java.io.InputStreamReader(input), 1 << 16);
    }

    private String readLine() {
        try {
            return reader.readLine();
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    boolean hasNext() {
        while (!tokens.hasMoreTokens()) {
            String line = readLine();
            if (line == null) {
                return false;
            }
            tokens = new java.util.StringTokenizer(line);
            isInLine = true;
        }
        return true;
    }

    String next() {
        hasNext();
        return tokens.nextToken();
    }

    /** After a token, it gives the rest of that line. */
    String nextLine() {
        StringBuilder rest = new StringBuilder();
        while (tokens.hasMoreTokens()) {
            rest.append(' ').append(tokens.nextToken());
        }
        boolean wasInLine = isInLine;
        isInLine = false;
        return wasInLine ? rest.toString() : readLine();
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
