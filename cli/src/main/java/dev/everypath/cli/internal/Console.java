package dev.everypath.cli.internal;

import dev.everypath.frontends.internal.report.Printable;
import java.io.PrintWriter;

/**
 * Where a command writes.
 *
 * @param errIsTerminal whether someone watches {@code err}, so that a line on it can be redrawn
 */
record Console(PrintWriter out, PrintWriter err, boolean errIsTerminal) {
    void complain(String message) {
        err.print("everypath: " + Printable.lines(message) + "\n");
        err.flush();
    }
}
