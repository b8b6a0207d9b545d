package dev.everypath.frontends.internal.export;

import dev.everypath.frontends.internal.report.Conversation;
import dev.everypath.frontends.internal.report.Exhibit;
import java.io.IOException;
import java.io.Writer;

/** Writes the first run of an exhibit as a Mermaid sequence diagram. */
public final class Mermaid {
    /** By default Mermaid refuses a text of over 50,000 characters. */
    private static final int LONGEST_TEXT = 48_000;

    private static final int MOST_STEPS = 150;

    private Mermaid() {}

    public static void write(Exhibit exhibit, Writer out) throws IOException {
        Exhibit.Shown shown = exhibit.runs().get(0);
        Conversation conversation = Conversation.of(shown.run());
        int most = MOST_STEPS;
        String text;
        do {
            text = new SequenceDiagram(exhibit.model().info().name(), shown, conversation)
                    .text(new Excerpt(shown.run(), most));
            most = most * 2 / 3;
        } while (text.length() > LONGEST_TEXT && most > 0);
        out.write(text);
    }
}
