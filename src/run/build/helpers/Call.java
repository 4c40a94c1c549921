package whywa;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a method of the class {@code Solution}. Its orders are described in build/caller.rs. */
public final class Call {
    private static final int MOST_NODES = 1_000_000;
    private static final String[] ORDERS = System.getenv("WHYWA_CALL").split(" ");

    private final StringBuilder output = new StringBuilder("\u001d");
    /** whywa has checked it, so it is JSON of the right type. */
    private String line;
    private int at;

    private Call() {}

    public static void run(ClassLoader loader) throws Throwable {
        try {
            new Call().call(loader.loadClass("Solution"));
        } catch (InvocationTargetException wrapper) {
            Throwable error = wrapper.getCause();
            error.setStackTrace(
                    Arrays.stream(error.getStackTrace())
                            .filter(frame -> !frame.getClassName().matches("whywa\\..*|.*\\.reflect\\..*"))
                            .toArray(StackTraceElement[]::new));
            throw error;
        }
    }

    private void call(Class<?> solution) throws Exception {
        Method method = null;
        for (Method each : solution.getDeclaredMethods()) {
            boolean fits = each.getParameterCount() == ORDERS.length - 3;
            method = fits && ORDERS[0].equals("Solution.".concat(each.getName())) ? each : method;
        }
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        List<Object> arguments = new ArrayList<>();
        for (Type type : method.getGenericParameterTypes()) {
            do {
                line = input.readLine().trim();
            } while (line.isEmpty());
            at = 0;
            arguments.add(read(type));
        }
        Object object = open(solution.getDeclaredConstructor()).newInstance();
        Object result = open(method).invoke(object, arguments.toArray());
        int changed = Integer.parseInt(ORDERS[1]);
        if (method.getReturnType() == void.class && changed >= 0) {
            write(arguments.get(changed), ORDERS[3 + changed]);
        } else {
            write(result, ORDERS[2]);
        }
        System.out.write(output.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    private static Class<?> raw(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(raw(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
    }

    private boolean takes(String word) {
        while (line.charAt(at) == ',' || line.charAt(at) <= ' ') {
            at++;
        }
        boolean isNext = line.startsWith(word, at);
        at += isNext ? word.length() : 0;
        return isNext;
    }

    private Object read(Type type) throws Exception {
        Class<?> raw = raw(type);
        if (takes("null")) {
            return null;
        } else if (takes("\"")) {
            return raw == String.class ? readText() : (Object) readText().charAt(0);
        } else if (!takes("[")) {
            return readWord(raw);
        } else if (type instanceof ParameterizedType) {
            return readItems(((ParameterizedType) type).getActualTypeArguments()[0]);
        } else if (!raw.isArray()) {
            return linked(readItems(int.class), raw);
        }
        boolean isGeneric = type instanceof GenericArrayType;
        List<Object> items =
                readItems(isGeneric ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType());
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int nth = 0; nth < items.size(); nth++) {
            Array.set(array, nth, items.get(nth));
        }
        return array;
    }

    private List<Object> readItems(Type type) throws Exception {
        List<Object> items = new ArrayList<>();
        while (!takes("]")) {
            items.add(read(type));
        }
        return items;
    }

    private Object readWord(Class<?> type) {
        int start = at;
        while (at < line.length() && ",] \t".indexOf(line.charAt(at)) < 0) {
            at++;
        }
        String word = line.substring(start, at);
        if (type == int.class || type == Integer.class) {
            return (int) Long.parseLong(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        }
        return type == boolean.class || type == Boolean.class ? (Object) word.equals("true") : Double.valueOf(word);
    }

    private String readText() {
        StringBuilder text = new StringBuilder();
        for (char letter; (letter = line.charAt(at++)) != '"'; text.append(letter)) {
            if (letter != '\\') {
                continue;
            } else if ((letter = line.charAt(at++)) == 'u') {
                letter = (char) Integer.parseInt(line.substring(at, at += 4), 16);
            } else if ("bfnrt".indexOf(letter) >= 0) {
                letter = "\b\f\n\r\t".charAt("bfnrt".indexOf(letter));
            }
        }
        return text.toString();
    }

    private static Field[] links(Class<?> node) throws Exception {
        return node.getSimpleName().equals("ListNode")
                ? new Field[] {open(node.getDeclaredField("next"))}
                : new Field[] {open(node.getDeclaredField("left")), open(node.getDeclaredField("right"))};
    }

    /** A list is a tree whose nodes have one child. */
    private static Object linked(List<Object> nodes, Class<?> type) throws Exception {
        for (int nth = 0; nth < nodes.size(); nth++) {
            Object value = nodes.get(nth);
            nodes.set(nth, value == null ? null : open(type.getDeclaredConstructor(int.class)).newInstance(value));
        }
        Field[] links = links(type);
        int next = 1;
        for (Object node : nodes) {
            for (int nth = 0; node != null && nth < links.length && next < nodes.size(); nth++) {
                links[nth].set(node, nodes.get(next++));
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private static List<Object> valuesFrom(Object first) throws Exception {
        List<Object> items = new ArrayList<>(Arrays.asList(first));
        Field value = open(first.getClass().getDeclaredField("val"));
        Field[] links = links(first.getClass());
        for (int nth = 0; nth < items.size(); nth++) {
            Object node = items.get(nth);
            if (nth > MOST_NODES) {
                throw new IllegalStateException("the nodes of the result form a cycle");
            } else if (node != null) {
                items.set(nth, value.get(node));
                for (Field link : links) {
                    items.add(link.get(node));
                }
            }
        }
        while (items.get(items.size() - 1) == null) {
            items.remove(items.size() - 1);
        }
        return items;
    }

    private void write(Object value, String kind) throws Exception {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            output.append(value == null && kind.endsWith("Node") ? "[]" : value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString());
        } else if (value instanceof java.util.Collection) {
            write(((java.util.Collection<?>) value).toArray(), kind);
        } else if (value.getClass().isArray()) {
            String item = kind.endsWith("[]") ? kind.substring(0, kind.length() - 2) : "";
            output.append('[');
            for (int nth = 0; nth < Array.getLength(value); nth++) {
                output.append(nth > 0 ? "," : "");
                write(Array.get(value, nth), item);
            }
            output.append(']');
        } else {
            write(valuesFrom(value), kind);
        }
    }

    private void writeText(String text) {
        output.append('"');
        for (char letter : text.toCharArray()) {
            output.append(letter == '"' || letter == '\\' ? "\\" : "");
            output.append(letter < ' ' ? String.format("\\u%04x", (int) letter) : letter);
        }
        output.append('"');
    }
}
