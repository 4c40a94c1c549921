/** Appended to a solution that tells of each statement. The records are described in watch.rs. */
final class WhywaWatch {
    /** A line is told of so many times in any case, and up to so many while there is room. */
    private static final int LEAST_SHARE = 20, MOST_SHARE = 2000, MOST_BYTES = 8 << 20;

    private static final int LINES = 1 << 16, ITEMS = 512, ROWS = 22, INNER_ROWS = 4;
    private static final long[] COUNTS = new long[LINES], UNTOLD = new long[LINES];
    private static final java.io.PrintStream OUT = new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out));
    private static final java.util.Set<java.io.Flushable> WRITERS = new java.util.LinkedHashSet<>();
    private static long bytes;
    private static boolean isInAGap, isWriting;

    private WhywaWatch() {}

    static boolean at(int line) {
        return begin('S', line);
    }

    static boolean before(int line) {
        return begin('B', line);
    }

    static boolean after(int line) {
        if (isWriting) {
            return false;
        } else if (UNTOLD[line % LINES] == 0) {
            return tell('A', line);
        }
        UNTOLD[line % LINES]--;
        return !isInAGap && tell('G', line);
    }

    static void was(String name, Object value) {
        show('<', name, value);
    }

    static void now(String name, Object value) {
        show('=', name, value);
    }

    private static boolean begin(char event, int line) {
        // Showing a value can call the solution's own code, as a heap's comparison.
        if (isWriting) {
            return false;
        } else if (++COUNTS[line % LINES] <= (bytes < MOST_BYTES ? MOST_SHARE : LEAST_SHARE)) {
            return tell(event, line);
        }
        UNTOLD[line % LINES] += event == 'B' ? 1 : 0;
        return !isInAGap && tell('G', line);
    }

    private static boolean tell(char event, int line) {
        write("" + event + line);
        isInAGap = event == 'G';
        return !isInAGap;
    }

    private static void show(char tense, String name, Object value) {
        if (value instanceof java.io.Flushable) {
            WRITERS.add((java.io.Flushable) value);
        }
        isWriting = true;
        String encoded = encoded(value, ITEMS);
        isWriting = false;
        write(tense + name + " " + encoded);
    }

    /** What a statement has printed must come out before the next record does. */
    private static void write(String record) {
        isWriting = true;
        WRITERS.removeIf(WhywaWatch::isClosed);
        isWriting = false;
        System.out.flush();
        bytes += record.length();
        OUT.print("\u001e" + record + "\u001f");
        OUT.flush();
    }

    private static boolean isClosed(java.io.Flushable writer) {
        try {
            writer.flush();
            return false;
        } catch (java.io.IOException closed) {
            return true;
        }
    }

    private static String encoded(Object value, int room) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return "\"" + value + "\"";
        } else if (value instanceof CharSequence || value instanceof Character) {
            return text(value.toString());
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            java.util.stream.IntStream places = java.util.stream.IntStream.range(0, length);
            return items("list", places.mapToObj(at -> java.lang.reflect.Array.get(value, at)), length, room);
        } else if (value instanceof java.util.Map) {
            java.util.Map<?, ?> map = (java.util.Map<?, ?>) value;
            return items("map", map.entrySet().stream(), map.size(), room);
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return pair(encoded(entry.getKey(), room), encoded(entry.getValue(), room));
        } else if (value instanceof java.util.PriorityQueue) {
            java.util.PriorityQueue<?> heap = new java.util.PriorityQueue<>((java.util.PriorityQueue<?>) value);
            return items("heap", java.util.stream.Stream.generate(heap::poll), heap.size(), room);
        } else if (value instanceof java.util.Collection) {
            java.util.Collection<?> all = (java.util.Collection<?>) value;
            String kind = value instanceof java.util.Set ? "set" : value instanceof java.util.Stack ? "stack" : "list";
            return items(value instanceof java.util.Queue ? "queue" : kind, all.stream(), all.size(), room);
        }
        boolean isOwn = value.getClass().getClassLoader() == WhywaWatch.class.getClassLoader();
        return isOwn && room > 0 ? fields(value, Math.min(room, ROWS) - INNER_ROWS * 2) : "\"?\"";
    }

    private static String items(String kind, java.util.stream.Stream<?> all, int count, int room) {
        Object[] taken = all.limit(Math.max(0, Math.min(count, room))).toArray();
        boolean isNested = taken.length > 0 && taken[0] != null && (taken[0].getClass().isArray() || taken[0] instanceof java.util.Collection);
        int shown = isNested ? Math.min(taken.length, room == ITEMS ? ROWS : INNER_ROWS) : taken.length;
        StringBuilder text = new StringBuilder("[\"" + kind + "\"");
        for (int at = 0; at < shown; at++) {
            text.append(',').append(encoded(taken[at], isNested ? room / shown - 1 : Math.min(room - 1, ROWS)));
        }
        return text + (shown < count ? ",\"\\u2026\"]" : "]");
    }

    private static String fields(Object value, int room) {
        StringBuilder text = new StringBuilder("[\"record\"");
        for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
            if (field.getType() == java.io.InputStream.class || java.io.Reader.class.isAssignableFrom(field.getType())) {
                // A reader of the input is no part of the solution's reasoning.
                return "\"?\"";
            } else if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                try {
                    field.setAccessible(true);
                    text.append(',').append(pair(text(field.getName()), encoded(field.get(value), room)));
                } catch (IllegalAccessException hidden) {
                    return "\"?\"";
                }
            }
        }
        return text + "]";
    }

    private static String pair(String first, String second) {
        return "[\"tuple\"," + first + "," + second + "]";
    }

    private static String text(String plain) {
        StringBuilder text = new StringBuilder("[\"text\",\"");
        plain.chars().limit(ITEMS).forEach(letter -> text.append(Character.isLetterOrDigit(letter) && letter < 128 ? Character.toString((char) letter) : String.format("\\u%04x", letter)));
        return text + (plain.length() > ITEMS ? "\\u2026\"]" : "\"]");
    }
}
