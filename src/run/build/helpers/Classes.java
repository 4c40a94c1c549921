package whywa;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Loads a program's classes anew, so that their static fields start afresh. */
final class Classes extends ClassLoader {
    /** Members that {@link Case} has stand-ins for. */
    private static final Pattern REDIRECTED =
            Pattern.compile("java/lang/System\\.exit|java/io/FileDescriptor\\.(in|out|err)");

    /** Members that could leave a trace in the JVM, or tell it from a fresh one. */
    private static final Pattern REFUSED =
            Pattern.compile(
                    "java/lang/Runtime\\.(?!getRuntime|availableProcessors).*"
                            + "|java/lang/System\\.(.*Propert(y|ies)|setSecurityManager|load.*)"
                            + "|java/lang/(Process|ClassLoader|reflect/(Field|Method)|management/).*"
                            + "|java/lang/Class\\.forName|java/util/logging/.*|(sun|jdk)/.*"
                            + "|.*\\.(setDefault.*|.*VirtualThread.*|ofVirtual)");

    private static final String HARMLESS = "java/lang/System.getProperty";

    // The tags of a class file's constants, from section 4.4 of the JVM's specification.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** The bytes after each tag. A text has its own on top. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    private final Map<String, byte[]> files;

    Classes(Map<String, byte[]> files) {
        this.files = files;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] file = files.get(name);
        if (file == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        }
    }

    /** The program's class files below {@code folder}, by their classes' names. */
    static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toArray(Path[]::new)) {
                String name = folder.relativize(path).toString().replace('/', '.');
                if (name.endsWith(".class") && !name.startsWith("whywa.")) {
                    files.put(name.substring(0, name.lastIndexOf('.')), redirect(Files.readAllBytes(path)));
                }
            }
        }
        return files;
    }

    /** Adds {@link Case} to the constants, and points the redirected members at it. */
    private static byte[] redirect(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT_OFFSET), end = COUNT_OFFSET + 2;
        int[] starts = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end];
            starts[index] = end + 1;
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int start : starts) {
            if (start > 0 && bytes[start - 1] >= FIELD && bytes[start - 1] <= INTERFACE_METHOD) {
                String member = name(file, starts, start) + "." + name(file, starts, start + 2);
                if (REFUSED.matcher(member).matches() && !member.equals(HARMLESS)) {
                    throw new UnsupportedOperationException(member);
                } else if (REDIRECTED.matcher(member).matches()) {
                    file.putChar(start, (char) (count + 1));
                }
            }
        }
        file.putChar(COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(result);
        writer.write(bytes, 0, end);
        writer.writeByte(UTF8);
        writer.writeUTF("whywa/Case");
        writer.writeByte(CLASS);
        writer.writeShort(count);
        writer.write(bytes, end, bytes.length - end);
        return result.toByteArray();
    }

    /** The name of the class or member whose index stands at {@code offset}. */
    private static String name(ByteBuffer file, int[] starts, int offset) {
        int text = starts[file.getChar(starts[file.getChar(offset)])];
        return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
    }
}
