package dev.everypath.engine.internal.ir.reduce;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.FrameShape;
import dev.everypath.engine.internal.ir.interpret.Owner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The tables that say when the moves of one process are an ample set: independent of all that the others can do until
 * it moves, and invisible to the properties. Any thread may ask.
 */
public final class AmpleSets {
    /** One move may go round loops this many times in all. */
    public static final int MOST_LAPS = 256;

    private static final int MOST_ROLES_KEPT = 4096;
    private static final int LONGEST_KEY_ARRAY = 64;

    private final Dependence dependence;
    private final List<@Nullable Candidate[]> candidates = new ArrayList<>();
    private final List<List<Variable>> keys = new ArrayList<>();
    private final BitSet typesWithCandidates = new BitSet();

    /** Only a memo: a role follows from its key alone. */
    private final Map<Frame, Role> roles = new ConcurrentHashMap<>();

    /** For properties that look at these atoms. The program must have a type of process. */
    public AmpleSets(Inventory inventory, DeadVariables dead, List<Expr> atoms) {
        this.dependence = new Dependence(inventory, dead, atoms);
        List<BitSet> steady = new ArrayList<>();
        for (TypeCode code : inventory.types) {
            steady.add(Candidates.steadyFootprint(dependence, code));
        }
        for (TypeCode code : inventory.types) {
            @Nullable Candidate[] found = new Candidates(dependence, code, steady).find();
            candidates.add(found);
            keys.add(keyOf(code));
            for (Candidate candidate : found) {
                if (candidate != null && inventory.likelyInstances(code) > 0) {
                    typesWithCandidates.set(code.index);
                }
            }
        }
    }

    /** Why these tables must not be used, or are of no use. */
    public Optional<String> obstacle() {
        Optional<String> obstacle = dependence.onlookers.obstacle();
        return obstacle.isEmpty() && typesWithCandidates.isEmpty()
                ? Optional.of("no step is independent of the other processes and the properties")
                : obstacle;
    }

    public boolean hasCandidates(int type) {
        return typesWithCandidates.get(type);
    }

    public @Nullable Candidate candidate(int type, int location) {
        return candidates.get(type)[location];
    }

    /** The locals on which the {@link Role} of a process of this type depends. They never change. */
    public List<Variable> key(int type) {
        return keys.get(type);
    }

    /** Takes the cells of the {@link #key}, in order, and keeps the array. */
    public Role role(Owner owner, int[] keyCells) {
        Frame key = new Frame(owner, 0, keyCells);
        Role role = roles.get(key);
        if (role == null) {
            if (roles.size() >= MOST_ROLES_KEPT) {
                roles.clear();
            }
            role = newRole(owner, keyCells);
            roles.put(key, role);
        }
        return role;
    }

    Role role(Frame process) {
        Owner owner = process.owner();
        FrameShape shape = dependence.inventory.interpreter.shape(owner);
        int[] keyCells = {};
        for (Variable local : key(owner.type())) {
            int end = keyCells.length;
            keyCells = Arrays.copyOf(keyCells, end + local.cells());
            System.arraycopy(process.cells(), shape.offset(local), keyCells, end, local.cells());
        }
        return role(owner, keyCells);
    }

    private Role newRole(Owner owner, int[] keyCells) {
        Map<Variable, int[]> locals = new HashMap<>();
        int offset = 0;
        for (Variable local : key(owner.type())) {
            locals.put(local, Arrays.copyOfRange(keyCells, offset, offset + local.cells()));
            offset += local.cells();
        }
        Identity identity = Identity.of(dependence.inventory, owner, locals);
        @Nullable Independence[] conditions = new Independence[identity.code.size()];
        for (int at = 0; at < conditions.length; at++) {
            Candidate candidate = candidate(owner.type(), at);
            if (candidate != null && !candidate.isPrivate()) {
                conditions[at] = dependence.condition(identity, identity.code.span(at));
            }
        }
        return new Role(conditions, dependence.futures(identity));
    }

    /** The unchanging locals that name a channel or a shared cell. */
    private List<Variable> keyOf(TypeCode code) {
        List<Expr> names = new ArrayList<>();
        for (int at = 0; at < code.size(); at++) {
            for (int i = 0; i < code.edges(at).size(); i++) {
                Uses uses = code.uses(at)[i];
                Transfer transfer = code.edges(at).get(i).transfer();
                if (transfer != null) {
                    names.add(transfer.channel());
                }
                names.addAll(uses.testedChannels);
                addSharedIndices(uses.reads, names);
                addSharedIndices(uses.writes, names);
            }
        }
        Set<Variable> key = new LinkedHashSet<>();
        for (Expr.Read read : Uses.ofConditions(names).reads) {
            Variable variable = read.variable();
            if (code.holds(variable)
                    && !dependence.inventory.isChanging(variable)
                    && variable.cells() <= LONGEST_KEY_ARRAY) {
                key.add(variable);
            }
        }
        return List.copyOf(key);
    }

    private void addSharedIndices(List<Expr.Read> accesses, List<Expr> names) {
        for (Expr.Read access : accesses) {
            if (dependence.resources.isShared(access.variable())) {
                names.addAll(access.indices());
            }
        }
    }
}
