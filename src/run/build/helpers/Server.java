package whywa;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;

/**
 * Runs a program many times in one JVM: {@code Server CLASSES MAIN ARGS}. Its protocol is described
 * in os/unix/server.rs. Whenever a case may differ from a fresh process, the server just ends.
 */
final class Server {
    private static final int REQUEST_SIZE = 4096;

    private Server() {}

    public static void main(String[] arguments) {
        try {
            serve(arguments[1], arguments.length - 2, Classes.read(Paths.get(arguments[0])));
        } catch (Throwable reason) {
            reason.printStackTrace();
        }
        Runtime.getRuntime().halt(1);
    }

    private static void serve(String main, int count, Map<String, byte[]> classes) throws Exception {
        String[] pipes = System.getenv("WHYWA_SERVER").split(" ");
        long firstHeap = Runtime.getRuntime().totalMemory();
        byte[] request = new byte[REQUEST_SIZE];
        try (FileInputStream requests = new FileInputStream("/proc/self/fd/" + pipes[0]);
                FileOutputStream replies = new FileOutputStream("/proc/self/fd/" + pipes[1])) {
            for (int length; (length = requests.read(request)) > 0; ) {
                String text = new String(request, 0, length - 1, StandardCharsets.UTF_8);
                String[] fields = text.split("\0", -1);
                if (fields.length != 1 + count) {
                    throw new UnsupportedOperationException("a JVM cannot change its environment");
                }
                String[] arguments = Arrays.copyOfRange(fields, 1, fields.length);
                int status = Case.run(new Classes(classes).loadClass(main), arguments);
                if (Runtime.getRuntime().totalMemory() > 2 * firstHeap) {
                    // One case's garbage must not count as the next one's memory.
                    System.gc();
                }
                ByteBuffer reply = ByteBuffer.allocate(3 * Long.BYTES).order(ByteOrder.nativeOrder());
                replies.write(reply.putLong((status & 0xff) << 8).array());
            }
        }
    }
}
