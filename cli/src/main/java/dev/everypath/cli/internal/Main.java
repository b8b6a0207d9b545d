package dev.everypath.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Connects the commands to the process: its streams, its exit code and Ctrl-C. */
public final class Main {
    private static final long SECONDS_TO_WIND_UP = 10;

    private final Interruption interruption = new Interruption();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile ExitCode exitCode = ExitCode.INCONCLUSIVE;

    private Main() {}

    public static void main(String[] arguments) {
        start(arguments, Checker.HERE);
    }

    /** Runs a command, and ends the process. */
    public static void start(String[] arguments, Checker checker) {
        System.exit(new Main().run(arguments, checker).number());
    }

    /** Runs a command inside another program, and returns its exit code. */
    public static int run(String[] arguments, Checker checker, PrintWriter out, PrintWriter err) {
        return new Commands(new Console(out, err, false), new Interruption(), checker)
                .run(arguments)
                .number();
    }

    private ExitCode run(String[] arguments, Checker checker) {
        Console console = new Console(
                writer(FileDescriptor.out), writer(FileDescriptor.err), Boolean.getBoolean("everypath.terminal"));
        // What a model prints must not get into the report.
        System.setOut(System.err);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> windUp(console)));
        exitCode = new Commands(console, interruption, checker).run(arguments);
        finished.countDown();
        return exitCode;
    }

    /** On a signal, or when a model calls System.exit: lets the check report what it has, and exits by that report. */
    private void windUp(Console console) {
        if (finished.getCount() == 0) {
            return;
        }
        interruption.raise();
        try {
            if (!finished.await(SECONDS_TO_WIND_UP, TimeUnit.SECONDS)) {
                console.complain("stopped before a report could be made");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Runtime.getRuntime().halt(exitCode.number());
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
