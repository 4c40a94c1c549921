package whywa;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.util.Arrays;

/** One run of a program's {@code main}, with threads and standard streams of its own. */
public final class Case extends ThreadGroup {
    /** What the program gets in place of the fields of {@link FileDescriptor}. */
    public static FileDescriptor in, out, err;

    private static final long MILLISECONDS_TO_UNWIND = 100;
    private static final Case THREADS = new Case();
    private static Closeable[] streams;
    private static volatile int status;
    private static volatile boolean exited, unfaithful;

    /** Unwinds the thread that called {@link #exit}. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private Case() {
        super("main");
    }

    /** What the program calls in place of {@link System#exit}. Nothing is printed after it. */
    public static synchronized void exit(int code) throws IOException {
        if (!exited) {
            status = code;
            closeStreams();
            exited = true;
        }
        throw new Exit();
    }

    /** Gives the exit status. */
    static int run(Class<?> program, String[] arguments) throws Exception {
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        status = 0;
        exited = false;
        openStreams();
        Thread thread = new Thread(THREADS, () -> call(main, arguments), "main");
        thread.setContextClassLoader(program.getClassLoader());
        thread.start();
        awaitThreads();
        closeStreams();
        if (unfaithful || THREADS.activeCount() > 0) {
            throw new IllegalStateException("this case needs a process of its own");
        }
        return status;
    }

    private static void call(Method main, String[] arguments) {
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException wrapper) {
            Throwable error = wrapper.getCause();
            StackTraceElement[] trace = error.getStackTrace();
            int own = trace.length;
            while (own > 0 && !trace[own - 1].getClassName().equals(main.getDeclaringClass().getName())) {
                own--;
            }
            error.setStackTrace(Arrays.copyOf(trace, own));
            status = exited ? status : 1;
            THREADS.uncaughtException(Thread.currentThread(), error);
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            unfaithful |= !exited;
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (!exited) {
            // The stack and the heap are not quite those of a fresh JVM.
            unfaithful |= error instanceof VirtualMachineError || error instanceof LinkageError;
            super.uncaughtException(thread, error);
        }
    }

    /** As a JVM does, waits for every thread but daemons, or for a call of exit. */
    private static void awaitThreads() throws InterruptedException {
        for (Thread thread; (thread = anyWorkingThread()) != null; ) {
            boolean unwinding = exited;
            thread.join(MILLISECONDS_TO_UNWIND);
            if (unwinding && thread.isAlive()) {
                return;
            }
        }
    }

    private static Thread anyWorkingThread() {
        Thread[] threads = new Thread[THREADS.activeCount() + 1];
        for (int index = THREADS.enumerate(threads) - 1; index >= 0; index--) {
            if (!threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    /** They are opened anew, so that the program can close them. */
    private static void openStreams() throws IOException {
        FileInputStream input = new FileInputStream("/proc/self/fd/0");
        FileOutputStream output = new FileOutputStream("/proc/self/fd/1");
        FileOutputStream errors = new FileOutputStream("/proc/self/fd/2");
        streams = new Closeable[] {input, output, errors};
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(printer(output, "stdout.encoding"));
        System.setErr(printer(errors, "stderr.encoding"));
    }

    private static PrintStream printer(FileOutputStream file, String property) throws IOException {
        String encoding = System.getProperty(property, Charset.defaultCharset().name());
        return new PrintStream(new BufferedOutputStream(file, 128), true, encoding);
    }

    private static void closeStreams() throws IOException {
        for (Closeable stream : streams) {
            stream.close();
        }
    }
}
