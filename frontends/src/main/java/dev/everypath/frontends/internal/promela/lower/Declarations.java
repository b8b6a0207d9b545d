package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Channel;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Notation;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ChannelContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.DeclarationContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.DeclaratorContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.ExprContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.NumberContext;
import dev.everypath.frontends.internal.promela.syntax.PromelaParser.TypeContext;
import dev.everypath.frontends.internal.promela.syntax.Word;
import dev.everypath.frontends.internal.promela.text.Lexeme;
import dev.everypath.frontends.internal.promela.text.Limits;
import dev.everypath.frontends.internal.promela.text.Literals;
import dev.everypath.frontends.internal.promela.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the variables and channels that a declaration asks for. */
final class Declarations {
    /** SPIN's length for an array whose length names a variable that starts at 0. */
    private static final int DEFAULT_LENGTH = 8;

    /** Where a declarator stands: the name and the dimensions of what encloses it, and the names that it can see. */
    private record Site(String prefix, List<Integer> dimensions, Names names, Lexeme blame) {}

    private final Universe universe;
    private final Storage storage;
    private final @Nullable Proctype owner;

    Declarations(Universe universe, @Nullable Proctype owner) {
        this.universe = universe;
        this.storage = owner == null ? universe.globals : owner.storage;
        this.owner = owner;
    }

    /**
     * Declares one variable, with the initial value that it has from its owner's start.
     *
     * @param late whether it comes after a statement: a single initial value is then left to the step that it is
     */
    Member declare(DeclarationContext declaration, DeclaratorContext declarator, Names names, boolean late) {
        try {
            return make(declaration, declarator, names, late);
        } catch (Problem problem) {
            declaration
                    .declarator()
                    .forEach(lost -> universe.misdeclared.put(lost.NAME().getText(), problem));
            throw problem;
        }
    }

    private Member make(DeclarationContext declaration, DeclaratorContext declarator, Names names, boolean late) {
        Lexeme name = Word.of(declarator);
        if (universe.mtypes.value(name.text()) != 0 || Expressions.isPredefined(name.text())) {
            throw name.problem(Problem.SEMANTIC, "'" + name.text() + "' already has a meaning, and cannot be declared");
        }
        if (late && declarator.channel() != null) {
            throw name.problem(Problem.SEMANTIC, "a channel must be created before the first statement of its process");
        }
        int before = storage.variables.size();
        Member member = build(
                declaration.type(), declarator, storage.distinct(name.text()), new Site("", List.of(), names, name));
        if (declaration.visibility != null && declaration.visibility.getText().equals("hidden")) {
            if (owner != null) {
                throw Word.of(declaration).problem(Problem.SEMANTIC, "only a global variable can be hidden");
            }
            universe.hidden.addAll(storage.variables.subList(before, storage.variables.size()));
        }
        initialise(member.place(), declaration.type(), declarator, names, late);
        if (member.variable() != null && declarator.value instanceof NumberContext number) {
            universe.constantInitials.put(member.variable(), (long) Literals.inPromela(Word.of(number)));
        }
        storage.members.putIfAbsent(name.text(), member);
        return member;
    }

    /** A variable that the user does not name, such as the counter of a loop over a channel. */
    Variable counter(String name) {
        Variable counter = Variable.scalar(storage.distinct(name), 0, Limits.CHANNEL_CAPACITY, 0);
        storage.variables.add(counter);
        return counter;
    }

    private Member build(TypeContext type, DeclaratorContext declarator, String shownName, Site site) {
        int length = declarator.length == null ? 0 : length(declarator.length, site.names());
        List<Integer> dimensions = new ArrayList<>(site.dimensions());
        if (length > 0) {
            dimensions.add(length);
        }
        long cells = 1;
        for (int dimension : dimensions) {
            cells = Math.min(cells * dimension, Limits.STATE_CELLS + 1L);
        }
        String path = site.prefix() + shownName + (length > 0 ? "[]" : "");
        String name = declarator.NAME().getText();
        if (type.name.getType() == PromelaParser.TYPE_NAME) {
            Universe.Structure structure = structure(type);
            Site inside = new Site(path + ".", dimensions, structure.names(), site.blame());
            return new Member(name, type.name.getText(), length, null, fields(structure, inside));
        }
        storage.reserve(site.blame(), cells);
        Variable variable = new Variable(path, dimensions, domain(type, declarator, length > 0), 0);
        storage.variables.add(variable);
        return new Member(name, type.name.getText(), length, variable, Map.of());
    }

    private Map<String, Member> fields(Universe.Structure structure, Site site) {
        Map<String, Member> fields = new LinkedHashMap<>();
        for (DeclarationContext declaration : structure.definition().declaration()) {
            for (DeclaratorContext declarator : declaration.declarator()) {
                String name = declarator.NAME().getText();
                if (fields.put(name, build(declaration.type(), declarator, name, site)) != null) {
                    throw Word.of(declarator).problem(Problem.SEMANTIC, "the field '" + name + "' is declared twice");
                }
            }
        }
        return fields;
    }

    private void initialise(
            Member.Place place, TypeContext type, DeclaratorContext declarator, Names names, boolean late) {
        Member member = place.member();
        Lexeme name = Word.of(declarator);
        boolean valued = declarator.value != null || declarator.list != null || declarator.channel() != null;
        if (member.variable() == null) {
            if (valued) {
                universe.warn(
                        name,
                        "the initial value of '" + name.text()
                                + "' is ignored, as a structure takes its own from its typedef");
            }
            initialiseFields(place, structure(type));
        } else if (declarator.channel() != null) {
            if (!member.isChannel()) {
                throw name.problem(Problem.SEMANTIC, "only a 'chan' can be given a channel");
            }
            place.elements().forEach(element -> open(element, declarator.channel(), names));
        } else if (declarator.list != null) {
            if (member.length() == 0) {
                throw name.problem(Problem.SEMANTIC, "'" + name.text() + "' is no array, so it cannot take a list");
            }
            fill(place, declarator.list.expr(), names);
        } else if (declarator.value != null && !late) {
            fill(place, List.of(declarator.value), names);
        }
    }

    private void initialiseFields(Member.Place place, Universe.Structure structure) {
        for (Member.Place element : place.elements()) {
            for (DeclarationContext declaration : structure.definition().declaration()) {
                for (DeclaratorContext declarator : declaration.declarator()) {
                    Member field = Objects.requireNonNull(
                            place.member().fields().get(declarator.NAME().getText()));
                    Member.Place inner = new Member.Place(field, element.indices());
                    initialise(inner, declaration.type(), declarator, structure.names(), false);
                }
            }
        }
    }

    /** The last value fills the rest of an array. */
    private void fill(Member.Place place, List<ExprContext> values, Names names) {
        storage.setup.add(() -> {
            Expressions expressions = new Expressions(universe, owner, names);
            List<Effect> effects = new ArrayList<>();
            Origin origin = Word.of(values.get(0)).origin();
            Expr value = Expr.constant(0);
            for (Member.Place element : place.elements()) {
                if (effects.size() < values.size()) {
                    expressions.references().checkMtypeSet(element.cells().get(0), values.get(effects.size()));
                    value = expressions.value(values.get(effects.size()));
                }
                effects.add(new Effect.Assign(element.cells().get(0), value, origin));
            }
            return effects;
        });
    }

    private void open(Member.Place place, ChannelContext channel, Names names) {
        Lexeme at = Word.of(channel);
        long capacity = new Expressions(universe, owner, names).constant(channel.expr());
        if (capacity < 0) {
            throw at.problem(Problem.SEMANTIC, "a channel's capacity cannot be negative");
        }
        if (capacity == 0 && universe.priority != null) {
            throw at.problem(
                    Problem.SEMANTIC,
                    "a model with priorities cannot have a rendezvous channel; give it a capacity, or drop the priorities");
        }
        if (capacity > Limits.CHANNEL_CAPACITY) {
            throw Limits.exceeded(at, "this channel's capacity is too large", Limits.CHANNEL_CAPACITY);
        }
        if (storage.channels.size() == Channel.MAX_ID) {
            throw Limits.exceeded(at, "there are too many channels", Channel.MAX_ID);
        }
        List<Domain> fields = new ArrayList<>();
        List<TypeContext> types = channel.type();
        for (TypeContext type : types) {
            addFields(type, types.size() == 1, fields);
        }
        storage.reserve(at, Math.max(1, capacity) * fields.size());
        Expr.Read handle = place.cells().get(0);
        int cell = 0;
        for (int i = 0; i < handle.indices().size(); i++) {
            cell = cell * handle.variable().dimensions().get(i)
                    + (int) ((Expr.Constant) handle.indices().get(i)).value();
        }
        Channel created = new Channel(handle.variable().cellName(cell), (int) capacity, fields);
        storage.addChannel(created, owner == null && created.name().contains("."));
        universe.capacities.put(handle.variable(), created.capacity());
        storage.setup.add(() -> List.of(new Effect.Assign(handle, new Expr.ChannelId(created))));
    }

    private void addFields(TypeContext type, boolean alone, List<Domain> fields) {
        if (type.name.getType() != PromelaParser.TYPE_NAME) {
            fields.add(domain(type, null, alone));
            return;
        }
        Universe.Structure structure = structure(type);
        Site site = new Site("", List.of(), structure.names(), Word.of(type));
        Declarations scratch = new Declarations(universe, new Proctype("", -1, Word.of(type)));
        Member message = new Member("", "", 0, null, scratch.fields(structure, site));
        for (Expr.Read cell : message.place().cells()) {
            fields.add(cell.variable().domain());
        }
    }

    /** SPIN gives a bit a whole byte where it cannot use a C bit field: in an array, or alone in a message. */
    private Domain domain(TypeContext type, @Nullable DeclaratorContext declarator, boolean wholeByte) {
        String name = type.name.getText();
        boolean hasWidth = declarator != null && declarator.width != null;
        if (name.equals("unsigned") != hasWidth) {
            throw Word.of(declarator == null ? type : declarator)
                    .problem(
                            Problem.SEMANTIC,
                            hasWidth
                                    ? "only an 'unsigned' has a width"
                                    : "an 'unsigned' is a variable with a width, as in 'unsigned x : 3'");
        }
        return switch (name) {
            case "bit", "bool" -> universe.domain(0, wholeByte && !universe.isExact ? 255 : 1, Notation.NUMBER);
            case "short" -> universe.domain(Short.MIN_VALUE, Short.MAX_VALUE, Notation.NUMBER);
            case "int" -> universe.domain(Integer.MIN_VALUE, Integer.MAX_VALUE, Notation.NUMBER);
            case "chan" -> universe.domain(0, 255, Notation.CHANNEL);
            case "mtype" ->
                universe.domain(0, 255, universe.mtypes.notation(type.group == null ? "" : type.group.getText()));
            case "unsigned" -> unsigned(Word.of(Objects.requireNonNull(declarator).width));
            default -> universe.domain(0, 255, Notation.NUMBER);
        };
    }

    private Domain unsigned(Lexeme width) {
        int bits = Literals.inPromela(width);
        if (bits < 1 || bits >= Integer.SIZE) {
            throw width.problem(Problem.SEMANTIC, "the width of an 'unsigned' is from 1 to 31");
        }
        return universe.domain(0, (int) ((1L << bits) - 1), Notation.NUMBER);
    }

    private int length(ExprContext written, Names names) {
        long length = new Expressions(universe, owner, names).size(written, DEFAULT_LENGTH);
        if (length < 1) {
            throw Word.of(written)
                    .problem(Problem.SEMANTIC, "an array needs at least one element, and this is " + length);
        }
        if (length > Limits.ARRAY_LENGTH) {
            throw Limits.exceeded(Word.of(written), "this array is too long", Limits.ARRAY_LENGTH);
        }
        return (int) length;
    }

    private Universe.Structure structure(TypeContext type) {
        Universe.Structure structure = universe.structures.get(type.name.getText());
        if (structure == null) {
            throw Word.of(type)
                    .problem(Problem.SEMANTIC, "the typedef '" + type.name.getText() + "' is not complete here");
        }
        return structure;
    }
}
