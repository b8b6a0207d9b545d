package dev.everypath.cli.internal.explore;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;

/** Asks the desktop to show an address. */
public final class Browser {
    private Browser() {}

    /** Does nothing where there is no desktop, as a browser for text would take the terminal over. */
    public static void open(URI address) throws IOException {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        List<String> command;
        if (system.startsWith("mac")) {
            command = List.of("open", address.toString());
        } else if (system.startsWith("windows")) {
            command = List.of("rundll32", "url.dll,FileProtocolHandler", address.toString());
        } else if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
            command = List.of("xdg-open", address.toString());
        } else {
            return;
        }
        new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
