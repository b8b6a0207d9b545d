package dev.everypath.frontends.internal.promela.lower;

import java.util.List;

/**
 * The nodes of one statement.
 *
 * @param first where control enters
 * @param anchor what a label on the statement marks: for a loop, that is the loop and not what prepares it
 * @param last the node that must lead on to what follows
 */
record Fragment(Node first, Node anchor, Node last) {
    static Fragment of(Node only) {
        return new Fragment(only, only, only);
    }

    /** This, then another, which labels mark. */
    Fragment before(Fragment following) {
        last.leadTo(following.first);
        return new Fragment(first, following.anchor, following.last);
    }

    /** Statements one after another; there must be at least one. */
    static Fragment chain(List<Fragment> statements) {
        Fragment whole = statements.get(0);
        for (Fragment following : statements.subList(1, statements.size())) {
            whole = whole.before(following);
        }
        return new Fragment(whole.first, statements.get(0).anchor, whole.last);
    }
}
