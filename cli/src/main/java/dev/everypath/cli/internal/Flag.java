package dev.everypath.cli.internal;

import java.util.Locale;
import picocli.CommandLine.Model.OptionSpec;

/** The options of all commands, in the order of their help. */
enum Flag {
    FORMAT(
            Kind.ONE,
            "FORMAT",
            "One that 'everypath formats' lists. Otherwise the extension decides, or else the content."),
    CLASS(Kind.ONE, "NAME", "A compiled class as the model; or, with a Java file, one of its models."),
    CLASS_PATH(Kind.ONE, "PATH", "Where that class is, and the classes that a Java model uses."),
    ARG(Kind.MANY, "VALUE", "An argument for the model's constructor; repeat it for each."),
    D(Kind.MANY, "NAME[=VALUE]", "Defines a macro for a Promela model."),
    I(Kind.MANY, "FOLDER", "Where a Promela model's #include also looks."),
    CAP(Kind.ONE, "N", "The N of a .kripke file, by which successors are reduced; the default is 1000."),
    OVERFLOW(Kind.ONE, "MODE", "For a Promela value that does not fit: wrap (the default) with a warning, or error."),
    INVARIANT(Kind.MANY, "CONDITION", "Must hold in every reachable state. Its id is invariant1, invariant2..."),
    REACH(Kind.MANY, "CONDITION", "Must hold in some reachable state. Its id is reach1, reach2..."),
    LTL(Kind.MANY, "FORMULA", "Must hold on every run, as in 'G (p -> F q)'. Its id is ltl1, ltl2..."),
    CTL(Kind.MANY, "FORMULA", "Must hold at the start, as in 'AG EF p'. Its id is ctl1, ctl2..."),
    PROGRESS(Kind.SWITCH, "", "Every cycle of a Promela model must pass a progress label."),
    PROPERTIES(Kind.MANY, "FILE", "Adds the formulas in an XML file of the Model Checking Contest."),
    ONLY(Kind.MANY, "ID,ID", "Decides only these properties."),
    SKIP(Kind.MANY, "ID,ID", "Leaves these properties out."),
    FAIRNESS(Kind.ONE, "KIND", "none (the default), weak or strong: for every process or action."),
    SATISFYING(Kind.SWITCH, "", "Lists the states in which each CTL formula holds, if states have names."),
    COVERAGE(Kind.SWITCH, "", "Lists how often each action, transition or statement fired."),
    SEARCH(Kind.ONE, "ORDER", "auto (the default), bfs for shortest runs, or dfs."),
    WORKERS(Kind.ONE, "N", "Uses at most N threads; by default, one for each core."),
    REDUCE(Kind.ONE, "MODE", "auto (the default), or none to store every reachable state."),
    STORE(
            Kind.ONE,
            "KIND",
            "exact (the default); or fingerprint or bitstate, which need far less memory and verify nothing."),
    SWARM(Kind.ONE, "N", "Looks for violations with N small, different searches. It verifies nothing."),
    SEED(Kind.ONE, "N", "Seeds what is random; the default is 1. In simulate, goes on at random after --step."),
    SWEEP(Kind.SWITCH, "", "Goes on after every property is decided, to count all states."),
    FAIL_FAST(Kind.SWITCH, "", "Stops at the first violation."),
    BUDGET_STATES(Kind.ONE, "N", "Stores at most N states."),
    BUDGET_DEPTH(Kind.ONE, "N", "Takes no step from a state more than N steps deep."),
    BUDGET_MS(Kind.ONE, "N", "Stops after N milliseconds."),
    BUDGET_MEM_MB(Kind.ONE, "N", "Keeps the search's tables within N MiB."),
    ALLOW_BOUNDED(Kind.SWITCH, "", "Exits with 0 if only the model's own bounds left a property inconclusive."),
    ALLOW_APPROXIMATE(Kind.SWITCH, "", "Exits with 0 if an approximate search came to its end and found no violation."),
    DEBUG(Kind.SWITCH, "", "First prints the graph of a TS, MINI or .gts file, and the formulas."),
    DOT(Kind.SWITCH, "", "With --debug, prints that graph for Graphviz."),
    ONLY_SYNTAX(Kind.SWITCH, "", "Reads the model and its properties, and checks nothing."),
    RECEIPT(Kind.ONE, "FILE", "Also writes a receipt: what was shown, of which sources, for 'everypath coverage'."),
    REQUIREMENT(Kind.MANY, "ID=NAME", "In the receipt, this property stands for this requirement."),
    SINCE(
            Kind.ONE,
            "FILE",
            "Exits with 3, not 0, if a property was dropped or weakened or an assumption added since this receipt."),
    HTML(Kind.ONE, "FILE", "Also writes one page on which each run can be stepped through."),
    MERMAID(Kind.ONE, "FILE", "Also writes the first run shown as a Mermaid sequence diagram."),
    SAVE_RUN(Kind.ONE, "FILE", "Also saves the first run shown, for 'everypath replay'."),
    JUNIT_XML(Kind.ONE, "FILE", "Also writes the verdicts as JUnit XML."),
    SARIF(Kind.ONE, "FILE", "Also writes the verdicts as SARIF, for code scanning."),
    STEP(
            Kind.MANY,
            "NAME",
            "Takes this step next: an action, a transition, a process, a statement, a file:line, or @N for the Nth enabled one. Repeat it for each step."),
    STEPS(Kind.ONE, "N", "Takes at most N steps, up to 100000. The default is 100 beyond those that are named."),
    TARGET_DEPTH(Kind.ONE, "N", "Also projects how many states lie within N steps of the start."),
    TO(Kind.ONE, "FORM", "hoa (the default), never for a Promela never claim, or dot for Graphviz."),
    GENERALIZED(Kind.SWITCH, "", "Prints the smaller automaton that checks use, with sets of accepting edges."),
    SHOW(Kind.ONE, "WHAT", "states (the default), processes or net."),
    PROCESS(Kind.MANY, "NAME", "Draws the code of this process alone; repeat it for more."),
    OUTPUT(Kind.ONE, "FILE", "Writes to this file, and not to standard output."),
    PORT(Kind.ONE, "N", "Listens on this port of 127.0.0.1; by default, on any that is free."),
    NO_BROWSER(Kind.SWITCH, "", "Only prints the address, and opens no browser."),
    UNLOGGED(Kind.MANY, "ACTION,ACTION", "These can happen without an event in the log."),
    LOGGED(Kind.MANY, "ACTION,ACTION", "Only these leave an event in the log; any other can happen without one."),
    INCLUDE(Kind.MANY, "HEADER", "Includes this before each file."),
    MACHDEP(Kind.ONE, "NAME", "The machine, as Frama-C names it; the default is x86_64."),
    FUNCTION(Kind.MANY, "NAME,NAME", "Proves only these functions. A callee that is left out is a gap."),
    TIMEOUT(Kind.ONE, "SECONDS", "For each prover on each goal; the default is 5."),
    PRECISION(Kind.ONE, "N", "How hard EVA tries to avoid false alarms, from 0 to 11."),
    REQUIRE_COMPLETE(Kind.SWITCH, "", "Exits with 3 if there is any gap."),
    SESSION_DIR(
            Kind.ONE,
            "FOLDER",
            "Where sessions and conclusions are kept; otherwise $MCD_SESSION_DIR, or a temporary folder."),
    ALLOW_READ(Kind.MANY, "FOLDER", "The client can have models read from under this folder; otherwise from nowhere."),
    ALLOW_JAVA(Kind.SWITCH, "", "Takes Java models. They are code, and run with all your rights."),
    FRAMA_C(Kind.SWITCH, "", "Adds the tools for C code, which need Frama-C."),
    ALLOW_E_ACSL(Kind.SWITCH, "", "With --frama-c, lets run_e_acsl execute the C code, with all your rights."),
    MAX_STATES(Kind.ONE, "N", "The ceiling on each search's budget of states."),
    MAX_DEPTH(Kind.ONE, "N", "The ceiling on its depth."),
    MAX_MS(Kind.ONE, "N", "The ceiling on its time."),
    MAX_MEMORY_MB(Kind.ONE, "N", "The ceiling on its memory."),
    MAX_INPUT_BYTES(Kind.ONE, "N", "The size of the largest source; the default is 16 MiB."),
    MAX_OUTPUT_BYTES(Kind.ONE, "N", "The size of the largest report, trace or reply; the default is 16 MiB."),
    MAX_WORKERS(Kind.ONE, "N", "The ceiling on the threads of one search; by default, one for each core."),
    CONCURRENCY(Kind.ONE, "N", "How many searches run at once; the default is 2. Others wait."),
    CLEANUP(Kind.SWITCH, "", "Deletes this server's sessions when it stops. Conclusions stay."),
    PROFILES(Kind.ONE, "FILE", "Names the models, properties and requirements that must have evidence."),
    PROFILE(Kind.ONE, "NAME", "Shows only what this profile asks for."),
    JSON(Kind.SWITCH, "", "Prints one JSON document, and nothing else, on standard output.");

    private enum Kind {
        SWITCH,
        ONE,
        MANY
    }

    private final Kind kind;
    private final String label;
    private final String description;

    Flag(Kind kind, String label, String description) {
        this.kind = kind;
        this.label = label;
        this.description = description;
    }

    /** What the user types, such as {@code --class-path}. */
    String spelling() {
        return name().length() == 1
                ? "-" + name()
                : "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean isSwitch() {
        return kind == Kind.SWITCH;
    }

    boolean isRepeatable() {
        return kind == Kind.MANY;
    }

    String description() {
        return description;
    }

    OptionSpec spec(String help) {
        OptionSpec.Builder option = OptionSpec.builder(spelling()).description(help);
        return switch (kind) {
            case SWITCH -> option.type(boolean.class).arity("0").build();
            case ONE -> option.type(String.class).paramLabel(label).build();
            case MANY -> option.type(String[].class).paramLabel(label).build();
        };
    }
}
