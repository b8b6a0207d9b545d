package dev.everypath.dsl.internal.lambda;

import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Strength;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The actors of one check: each call of an action, numbered when it first moves, and each group of actions. */
final class Cast {
    /** Actions that count as one, whatever their arguments. */
    record Group(List<String> actions, Strength strength) {}

    private record Call(String action, Object argument) {}

    private final Custody custody;
    private final Map<String, Strength> declared;
    private final List<Group> groups;
    private final List<Strength> ofCalls = new ArrayList<>();
    private final Map<Call, List<Actor>> known = new ConcurrentHashMap<>();

    Cast(Custody custody, Map<String, Strength> declared, List<Group> groups) {
        this.custody = custody;
        this.declared = declared;
        this.groups = groups;
    }

    boolean anyIsFair() {
        return Stream.concat(declared.values().stream(), groups.stream().map(Group::strength))
                .anyMatch(strength -> strength != Strength.NONE);
    }

    /** Those who move when this call changes the state. */
    List<Actor> of(Rule rule, Object argument) {
        // An argument that is made anew in each state must be a value, or fairness would never meet it twice.
        Object identity = rule.from() == null
                ? argument
                : custody.admit(
                        argument,
                        () -> "an argument of '" + rule.name() + "' ("
                                + rule.origin().fileAndLine() + ")");
        Call call = new Call(rule.name(), identity);
        List<Actor> actors = known.get(call);
        return actors != null ? actors : known.computeIfAbsent(call, unknown -> enlist(rule, argument));
    }

    synchronized Strength fairnessOf(int actor, Strength imposed) {
        return actor < groups.size()
                ? groups.get(actor).strength()
                : ofCalls.get(actor - groups.size()).atLeast(imposed);
    }

    private synchronized List<Actor> enlist(Rule rule, Object argument) {
        List<Actor> actors = new ArrayList<>();
        actors.add(new Actor(groups.size() + ofCalls.size(), rule.call(argument).text(), false));
        ofCalls.add(declared.getOrDefault(rule.name(), Strength.NONE));
        for (int number = 0; number < groups.size(); number++) {
            List<String> actions = groups.get(number).actions();
            if (actions.contains(rule.name())) {
                actors.add(new Actor(number, String.join(" or ", actions), false));
            }
        }
        return List.copyOf(actors);
    }
}
