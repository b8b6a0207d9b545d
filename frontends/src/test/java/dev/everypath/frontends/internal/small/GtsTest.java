package dev.everypath.frontends.internal.small;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GtsTest {
    private static final Checkable GAME = Texts.load("game", """
            //no space
              NODE ACCEPTING INITIAL start (p q)

            NODE a->b (q,r )  // a remark
            NODE end ()
            TRANS start -> a->b
            TRANS start -> a->b
            TRANS a->b -> end
            """);

    @Test
    void addsNoSelfLoop() {
        assertThat(Texts.written(GAME)).isEqualTo("""
                NODE INITIAL start (p, q)
                NODE a->b (q, r)
                NODE end ()
                TRANS start -> a->b
                TRANS a->b -> end
                """);
    }

    @Test
    void anUnknownAtomIsFalseWithAWarning() {
        assertThat(Texts.where(GAME, "start")).isEmpty();
        assertThat(Texts.formula(GAME, "start").warnings())
                .singleElement()
                .asString()
                .contains("false everywhere");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            \\E p \\U q /\\ r;     E[p U (q && r)]
            \\E\\X p /\\ q;        EX p && q
            p /\\ !!q;             p && !!q
            \\E \\G \\E\\X TRUE;   EG EX true
            """)
    void readsItsDialect(String text, String meaning) {
        assertThat(Texts.asRead(GAME, text)).isEqualTo(meaning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(p", "\\E p q", "p q /\\", "p)", "p \\U q", "\\A\\G p", "p \\/ q", ""})
    void refusesABadFormula(String text) {
        assertThatThrownBy(() -> Texts.formula(GAME, text))
                .isInstanceOf(Rejection.class)
                .hasMessageStartingWith("f:1:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            NODE a ();        2:6: the node 'a' is declared twice
            TRANS a -> b;     2:12: no node 'b' is declared above
            TRANS a ->a;      2:9: '->' needs a space on each side
            NODE b;           2:7: expected the node's labels
            NODE INITIAL (p); 2:14: expected the node's name
            NODE b (p;        2:10: expected a label or ')'
            EDGE a -> a;      2:1: expected NODE, TRANS or a // comment
            """)
    void refusesABadLine(String line, String message) {
        assertThatThrownBy(() -> Texts.load("m.gts", "NODE a ()\n" + line + "\n"))
                .hasMessageStartingWith("m.gts:" + message);
    }
}
