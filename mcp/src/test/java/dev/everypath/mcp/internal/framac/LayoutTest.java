package dev.everypath.mcp.internal.framac;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LayoutTest {
    @Test
    void onlyCodeBeginsStatements() {
        Layout layout = new Layout("{ /* for (;;) */ puts(\"while;\"); do x++; while (x); if (x) y = 1; }");

        assertThat(layout.on(1).stream()
                        .map(start -> start.token()
                                + (start.isInABlock() ? "" : " alone")
                                + (start.isLoop() ? " loops" : "")))
                .containsExactly("puts", "do loops", "x alone", "if", "y alone", "}");
    }

    @Test
    void aClauseJoinsItsLoopsCommentBeforeTheVariant() {
        Layout layout = new Layout("{\r\n/*@ loop assigns i; loop variant 9 - i; */\r\nwhile (i < 9) i++; }");
        Layout.Start loop = layout.on(3).get(0);

        assertThat(layout.with(loop, Annotation.Kind.LOOP_INVARIANT, "loop invariant i <= 9;"))
                .isEqualTo(
                        "{\r\n/*@ loop assigns i;  loop invariant i <= 9; loop variant 9 - i; */\r\nwhile (i < 9) i++; }");
        assertThat(layout.with(loop, Annotation.Kind.ASSERT, "assert i == 0;"))
                .startsWith("{\r\n/*@ assert i == 0; */ /*@ loop assigns");
    }
}
