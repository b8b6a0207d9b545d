package dev.everypath.cli.internal.mcd;

import dev.everypath.frontends.internal.report.JsonOutput;

/** mcd's flags, in the order of the help text. */
enum Option {
    PROMELA(Group.INPUT, "FILE", "a Promela model"),
    PETRI(Group.INPUT, "FILE", "a Petri net in JSON"),
    IR(Group.INPUT, "FILE", "mcd-ir/1 or everypath-ir/1"),
    D(Group.INPUT, "NAME[=V]", "defines a macro of a Promela model; repeatable"),
    MAX_PROCS(Group.INPUT, "N", "has no effect, since 'run' needs no pool here"),
    LTL(Group.CHECK, "FORMULA", "adds ltl1, ltl2...; repeatable"),
    CTL(Group.CHECK, "FORMULA", "adds ctl1, ctl2...; repeatable"),
    PROGRESS(Group.CHECK, "", "looks for a cycle without progress"),
    FAIRNESS(Group.CHECK, "KIND", "none (the default), weak or strong"),
    BUDGET_STATES(Group.CHECK, "N", "stores at most N states (1000000)"),
    BUDGET_DEPTH(Group.CHECK, "N", "expands no deeper state (1000000)"),
    BUDGET_MS(Group.CHECK, "N", "stops after N milliseconds (60000)"),
    BUDGET_MEM_MB(Group.CHECK, "N", "bounds the search's tables (1024)"),
    UNLIMITED(Group.CHECK, "", "lifts all four budgets"),
    BFS(Group.CHECK, "", "searches breadth first, for the shortest runs"),
    SWEEP(Group.CHECK, "", "goes on after every property is decided"),
    POR(Group.CHECK, "", "applies reductions, which keep verdicts and change counts"),
    WORKERS(Group.CHECK, "N", "searches breadth first on N threads, up to 256"),
    NO_TIMING(Group.CHECK, "", "leaves times out of the report"),
    ESTIMATE(Group.CHECK, "", "shows how the model grows, and checks nothing"),
    ESTIMATE_MS(Group.CHECK, "N", "how long an estimate takes (1000)"),
    TARGET_DEPTH(Group.CHECK, "N", "the depth that an estimate projects to"),
    CATALOG(Group.VALIDATE_CATALOG, "FILE", "what 'catalog' printed");

    /** Which commands take a flag: all that read a model, or one. */
    enum Group {
        INPUT,
        CHECK,
        VALIDATE_CATALOG
    }

    final Group group;

    /** What help calls its value; empty for a switch. */
    final String value;

    final String help;

    Option(Group group, String value, String help) {
        this.group = group;
        this.value = value;
        this.help = help;
    }

    /** Without dashes in front. */
    String word() {
        return this == D ? "D" : JsonOutput.spelling(this).replace('_', '-');
    }

    @Override
    public String toString() {
        return (this == D ? "-" : "--") + word();
    }
}
