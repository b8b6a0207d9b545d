package dev.everypath.cluster.internal;

import dev.everypath.cli.internal.Main;

/** What {@code spark-submit} starts. It takes the arguments of {@code everypath check}, and a few of its own. */
public final class ClusterMain {
    private ClusterMain() {}

    public static void main(String[] arguments) {
        ClusterOptions options = ClusterOptions.of(arguments);
        if (options.wantsHelp()) {
            System.out.print(ClusterOptions.HELP);
        }
        Main.start(options.ofCheck(), new ClusterChecker(options));
    }
}
