package grundy.internal.theory.compiled;

import static grundy.internal.theory.compiled.ExpressionCompiler.PACKAGE;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.Body;
import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Fold;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.MoveRule;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Value;
import grundy.internal.theory.compiled.ExpressionCompiler.Scope;
import grundy.internal.theory.ranges.Corners;
import grundy.internal.theory.ranges.DivisorRange;
import grundy.internal.theory.ranges.FixedRange;
import grundy.internal.theory.ranges.QuotientRange;
import grundy.internal.theory.ranges.SharedRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles {@code move} lines to nested loops on longs, which read the values of its parts from the grids. */
public final class MoveCompiler {

    /** The locals of the parameters of {@link MoveCode#run}. */
    static final int VISIT = LoopCompiler.METER;

    static final int GRIDS = ExpressionCompiler.FALLBACKS + 1;
    static final int AIDS = GRIDS + 1;
    /** The JIT compiler inlines too little in a longer method. */
    private static final int MOST_BYTES_TOGETHER = 3000;

    private final MethodVisitor code;
    private final ExpressionCompiler expressions;
    private final AidCompiler aids;
    private final CellCompiler cells;

    /** Null unless the visit is a {@link PositionVisit}, whose options are then marked without a call. */
    private final @Nullable Marks marks;

    private final List<AidCompiler.Site> sites = new ArrayList<>();
    private final Workshop workshop;

    /** Null unless the code in hand is that of an element inside a step of its window. */
    private @Nullable Inlined inlined;

    /** The local for its value, and where to go on if that is lacking. */
    private record Inlined(int value, Label lacking) {}

    /** What a method is made for. */
    enum Use {
        /** For a {@link PositionVisit}. It declines a long method. */
        SEVERAL_LINES,

        /** For a {@link PositionVisit}. */
        ONE_LINE,

        /** A factor or an element, for any visit. */
        PART_OF_A_MOVE
    }

    /** A move as bytecode, with the fallbacks to run it with. */
    static final class Compiled {
        private final MoveCode code;
        private final Fallback[] fallbacks;
        private final Aid[] aids;

        private Compiled(MoveCode code, Fallback[] fallbacks, Aid[] aids) {
            this.aids = aids;
            this.code = code;
            this.fallbacks = fallbacks;
        }

        void run(long[] at, Visit visit, Grid[] grids) {
            code.run(at, visit, fallbacks, grids, aids);
        }

        /** Whether it has windows or boxes, which are quickest when positions come in order. */
        boolean sharesRanges() {
            return Stream.of(aids).anyMatch(aid -> aid instanceof Windows || aid instanceof Box);
        }
    }

    /** A part whose coordinates are in local variables, as are those factors of its number of copies that vary. */
    private record Part(Game game, List<Integer> coordinates, boolean cancels, List<Integer> factors) {}

    /** The locals that hold those fields of the visit. */
    private record Marks(int seen, int stamp, int target) {}

    private MoveCompiler(MethodVisitor code, List<MoveRule> moves, Use use, Workshop workshop) {
        this.code = code;
        this.expressions = new ExpressionCompiler(code, AIDS + 1, workshop.interpreter, workshop.smallFactors);
        this.aids = new AidCompiler(code, expressions, workshop);
        this.workshop = workshop;
        this.cells = new CellCompiler(code, expressions, moves);
        this.marks = use == Use.PART_OF_A_MOVE
                ? null
                : new Marks(
                        hold("seen", "[I", Opcodes.ASTORE),
                        hold("stamp", "I", Opcodes.ISTORE),
                        hold("target", "I", Opcodes.ISTORE));
    }

    /** Declines a move that binds lists or positions, or whose number of parts varies other than by copies or in a {@link Run} or a {@link Box}.
     *
     * @param inputs the slots of the numbers that it is run with
     * @param dimensions as for {@link SharedRange#in}; with 0, no range is shared
     */
    static Compiled compile(List<MoveRule> moves, List<Integer> inputs, int dimensions, Use use, Workshop workshop) {
        Assembly<MoveCode> assembly = new Assembly<>(MoveCode.class);
        MoveCompiler compiler = new MoveCompiler(assembly.code, moves, use, workshop);
        List<Integer> given = LoopCompiler.inputs(inputs.size(), assembly.code, compiler.expressions);
        for (MoveRule move : moves) {
            Scope scope = new Scope(move.frameSize(), inputs, given);
            DivisorRange divisors = dimensions > 0 ? DivisorRange.of(move) : null;
            Label done = new Label();
            if (divisors != null) {
                compiler.expressions.inBlock(() -> compiler.aids.offerDivisors(divisors, scope, done));
            }
            compiler.expressions.inBlock(() -> compiler.write(move, scope, dimensions, false));
            assembly.code.visitLabel(done);
        }
        if (use == Use.SEVERAL_LINES && assembly.length() > MOST_BYTES_TOGETHER) {
            throw new Declined("too large to compile");
        }
        return new Compiled(assembly.load(), compiler.expressions.fallbacks(), compiler.aids.aids());
    }

    /** Roughly what one compiled move with this result takes. */
    public static int steps(Expr result) {
        if (result instanceof Expr.Aggregate run && run.fold() == Fold.JOIN && Run.suits(run)) {
            return 3;
        }
        List<Corners> boxes = result instanceof Expr.Aggregate sum ? Corners.of(sum) : null;
        if (boxes != null) {
            return Box.STEPS * boxes.size();
        }
        int steps = result instanceof Expr.Local || result instanceof Expr.Constant ? 0 : 1;
        for (Expr child : result.children()) {
            steps += steps(child);
        }
        return result instanceof Expr.Part ? steps + 1 : steps;
    }

    private void write(MoveRule move, Scope scope, int dimensions, boolean isInLoop) {
        Map<Integer, SharedRange> shared = SharedRange.in(move, dimensions);
        new LoopCompiler(code, expressions, move.clauses(), Math.max(1, steps(move.result())))
                .write(
                        scope,
                        (place, first, last, done) -> {
                            SharedRange range = shared.get(place);
                            if (range != null) {
                                boolean stays = !isInLoop
                                        && move.clauses().subList(0, place).stream()
                                                .noneMatch(outer ->
                                                        outer instanceof Clause.Range || outer instanceof Clause.Each);
                                expressions.inBlock(() -> new WindowCompiler(
                                                code, expressions, aids, range, new Windows(range, stays, workshop))
                                        .write(first, last, scope, this::element, done));
                            } else if (FixedRange.at(place, move) != null) {
                                expressions.inBlock(() -> listed(
                                        Objects.requireNonNull(FixedRange.at(place, move)),
                                        last,
                                        scope,
                                        dimensions,
                                        done));
                            } else if (QuotientRange.at(place, move) != null) {
                                expressions.inBlock(() -> byQuotients(
                                        Objects.requireNonNull(QuotientRange.at(place, move)),
                                        first,
                                        last,
                                        scope,
                                        done));
                            }
                        },
                        () -> result(move.result(), scope));
    }

    /** Goes on at {@code done} if a list stood in for the range up to the number in a local, and else falls through. */
    private void listed(FixedRange range, int last, Scope outer, int dimensions, Label done) {
        Scope scope = new Scope(range.rest().frameSize());
        System.arraycopy(outer.locals, 0, scope.locals, 0, outer.locals.length);
        Label unlisted = new Label();
        List<Integer> columns = aids.openList(range, last, unlisted);
        new LoopCompiler(
                        code,
                        expressions,
                        List.of(),
                        Math.max(1, steps(range.rest().result())))
                .loop(counter -> {
                    for (int i = 0; i < columns.size(); i++) {
                        code.visitVarInsn(Opcodes.ALOAD, columns.get(i));
                        code.visitVarInsn(Opcodes.ILOAD, counter);
                        code.visitInsn(Opcodes.LALOAD);
                        scope.locals[range.slots().get(i)] = expressions.store(Opcodes.LSTORE);
                    }
                    write(range.rest(), scope, dimensions, true);
                });
        code.visitJumpInsn(Opcodes.GOTO, done);
        code.visitLabel(unlisted);
    }

    /** Goes on at {@code done} if one divisor for each quotient stood in for the range between two locals, and else falls through. */
    private void byQuotients(QuotientRange range, int first, int last, Scope scope, Label done) {
        Label oneByOne = new Label();
        int dividend = expressions.local(range.dividend(), scope);
        code.visitVarInsn(Opcodes.ALOAD, VISIT);
        code.visitVarInsn(Opcodes.LLOAD, dividend);
        code.visitVarInsn(Opcodes.LLOAD, first);
        callVisit("skipsQuotients", "(JJ)Z");
        code.visitJumpInsn(Opcodes.IFEQ, oneByOne);
        code.visitVarInsn(Opcodes.LLOAD, first);
        int divisor = expressions.store(Opcodes.LSTORE);
        scope.locals[range.slot()] = divisor;
        Label test = new Label();
        code.visitLabel(test);
        code.visitVarInsn(Opcodes.LLOAD, divisor);
        code.visitVarInsn(Opcodes.LLOAD, last);
        code.visitInsn(Opcodes.LCMP);
        code.visitJumpInsn(Opcodes.IFGT, done);
        expressions.inBlock(() -> write(range.rest(), scope, 0, true));
        code.visitVarInsn(Opcodes.ALOAD, VISIT);
        code.visitVarInsn(Opcodes.LLOAD, dividend);
        code.visitVarInsn(Opcodes.LLOAD, divisor);
        code.visitVarInsn(Opcodes.LLOAD, last);
        callVisit("nextDivisor", "(JJJ)J");
        code.visitVarInsn(Opcodes.LSTORE, divisor);
        code.visitJumpInsn(Opcodes.GOTO, test);
        code.visitLabel(oneByOne);
    }

    private int element(MoveRule element, Scope scope, Label lacking) {
        code.visitLdcInsn(Window.NO_OPTION);
        int value = expressions.store(Opcodes.ISTORE);
        inlined = new Inlined(value, lacking);
        expressions.inBlock(() -> write(element, scope, 0, true));
        inlined = null;
        return value;
    }

    private void result(Expr sum, Scope scope) {
        if (sum instanceof Expr.Conditional choice) {
            expressions.branch(
                    choice.condition(),
                    scope,
                    () -> result(choice.then(), scope),
                    () -> result(choice.otherwise(), scope));
            return;
        }
        List<Part> parts = new ArrayList<>();
        sites.clear();
        gather(sum, scope, false, parts);
        Label illegal = new Label();
        parts.forEach(part -> requireLegal(part, illegal));
        sites.forEach(site -> aids.requireLegal(site, illegal));
        code.visitInsn(Opcodes.ICONST_0);
        int option = expressions.store(Opcodes.ISTORE);
        parts.forEach(part -> read(part, option));
        sites.forEach(site -> aids.read(site, option));
        if (inlined != null) {
            code.visitVarInsn(Opcodes.ILOAD, option);
            code.visitVarInsn(Opcodes.ISTORE, inlined.value);
        } else if (marks != null) {
            mark(option, marks, illegal);
        } else {
            code.visitVarInsn(Opcodes.ALOAD, VISIT);
            code.visitVarInsn(Opcodes.ILOAD, option);
            callVisit("option", "(I)V");
        }
        code.visitLabel(illegal);
    }

    /** Does what {@link PositionVisit#option} does. */
    private void mark(int option, Marks held, Label done) {
        code.visitVarInsn(Opcodes.ALOAD, held.seen);
        code.visitVarInsn(Opcodes.ILOAD, option);
        code.visitVarInsn(Opcodes.ILOAD, held.stamp);
        code.visitInsn(Opcodes.IASTORE);
        code.visitVarInsn(Opcodes.ILOAD, option);
        code.visitVarInsn(Opcodes.ILOAD, held.target);
        code.visitJumpInsn(Opcodes.IF_ICMPNE, done);
        code.visitVarInsn(Opcodes.ALOAD, VISIT);
        callVisit("hit", "()V");
    }

    private int hold(String field, String descriptor, int store) {
        code.visitVarInsn(Opcodes.ALOAD, VISIT);
        code.visitTypeInsn(Opcodes.CHECKCAST, PACKAGE + "PositionVisit");
        code.visitFieldInsn(Opcodes.GETFIELD, PACKAGE + "PositionVisit", field, descriptor);
        return expressions.store(store);
    }

    private void gather(Expr sum, Scope scope, boolean cancels, List<Part> parts) {
        if (sum instanceof Expr.Part part) {
            part.game().requireOnly();
            List<Integer> coordinates = new ArrayList<>();
            part.coordinates().forEach(coordinate -> coordinates.add(expressions.local(coordinate, scope)));
            parts.add(new Part(part.game(), coordinates, cancels, new ArrayList<>()));
        } else if (!sum.operandsOf(Primitive.JOIN).isEmpty()) {
            sum.children().forEach(operand -> gather(operand, scope, cancels, parts));
        } else if (sum instanceof Expr.Apply apply
                && apply.primitive() == Primitive.COPIES
                && apply.operands().get(0) instanceof Expr.Constant copies
                && copies.value().integer().signum() > 0) {
            gather(
                    apply.operands().get(1),
                    scope,
                    cancels || !copies.value().integer().testBit(0),
                    parts);
        } else if (!sum.operandsOf(Primitive.COPIES).isEmpty()
                && sum.children().get(1).first(Expr.Aggregate.class::isInstance) == null) {
            // No copies would make an illegal part legal, so that is left to the interpreter.
            code.visitVarInsn(Opcodes.LLOAD, expressions.local(sum.children().get(0), scope));
            code.visitMethodInsn(Opcodes.INVOKESTATIC, PACKAGE + "Checked", "positive", "(J)J", false);
            int factor = expressions.store(Opcodes.LSTORE);
            int first = parts.size();
            gather(sum.children().get(1), scope, cancels, parts);
            parts.subList(first, parts.size()).forEach(part -> part.factors.add(factor));
        } else if (sum instanceof Expr.Aggregate run && Run.suits(run)) {
            sites.add(aids.openRun(run, scope, cancels));
        } else if (sum instanceof Expr.Aggregate loop && Corners.of(loop) != null) {
            Objects.requireNonNull(Corners.of(loop)).forEach(box -> sites.add(aids.openBox(box, scope, cancels)));
        } else if (sum instanceof Expr.Call call && ExpressionCompiler.canInline(call)) {
            gather(call.let().body().expr(), expressions.enter(call, scope), cancels, parts);
        } else if (!sum.is(Value.Sum.NOTHING)) {
            throw new Declined("the parts of the move vary");
        }
    }

    private void requireLegal(Part part, Label illegal) {
        Body legality = part.game.legality();
        Scope scope = new Scope(legality.frameSize());
        for (int axis = 0; axis < part.coordinates.size(); axis++) {
            scope.locals[axis] = part.coordinates.get(axis);
        }
        Label legal = new Label();
        if (legality.expr().first(Expr.Aggregate.class::isInstance) != null) {
            // A part with a value is legal, and a look-up is cheaper than a loop.
            for (int coordinate : part.coordinates) {
                code.visitVarInsn(Opcodes.LLOAD, coordinate);
                code.visitInsn(Opcodes.LCONST_0);
                code.visitInsn(Opcodes.LCMP);
                code.visitJumpInsn(Opcodes.IFLT, illegal);
            }
            Label lacking = new Label();
            cells.value(part.game, part.coordinates, lacking);
            code.visitJumpInsn(Opcodes.GOTO, legal);
            code.visitLabel(lacking);
        }
        expressions.jumpIf(false, legality.expr(), scope, illegal);
        code.visitLabel(legal);
    }

    /** XORs the part's value into {@code option}, or reports that it is lacking. */
    private void read(Part part, int option) {
        Label lacking = inlined != null ? inlined.lacking : new Label();
        Label done = new Label();
        int value = cells.value(part.game, part.coordinates, lacking);
        for (int factor : part.factors) {
            code.visitVarInsn(Opcodes.LLOAD, factor);
            code.visitInsn(Opcodes.L2I);
            code.visitInsn(Opcodes.ICONST_1);
            code.visitInsn(Opcodes.IAND);
            code.visitJumpInsn(Opcodes.IFEQ, done);
        }
        if (!part.cancels) {
            expressions.xorInto(option, value);
        }
        if (inlined == null) {
            code.visitJumpInsn(Opcodes.GOTO, done);
            code.visitLabel(lacking);
            reportLack(part, done);
        }
        code.visitLabel(done);
    }

    private void reportLack(Part part, Label goOn) {
        cells.pushGrid(part.game);
        int grid = expressions.store(Opcodes.ASTORE);
        for (int axis = 0; axis < part.coordinates.size(); axis++) {
            code.visitVarInsn(Opcodes.ALOAD, grid);
            code.visitFieldInsn(Opcodes.GETFIELD, CellCompiler.GRID, "wanted", "[J");
            code.visitLdcInsn(axis);
            code.visitVarInsn(Opcodes.LLOAD, part.coordinates.get(axis));
            code.visitInsn(Opcodes.LASTORE);
        }
        code.visitVarInsn(Opcodes.ALOAD, VISIT);
        code.visitVarInsn(Opcodes.ALOAD, grid);
        callVisit("lacks", "(L" + CellCompiler.GRID + ";)Z");
        code.visitJumpInsn(Opcodes.IFEQ, goOn);
        code.visitInsn(Opcodes.RETURN);
    }

    private void callVisit(String method, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, PACKAGE + "Visit", method, descriptor, false);
    }
}
