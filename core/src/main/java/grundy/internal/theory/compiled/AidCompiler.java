package grundy.internal.theory.compiled;

import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.theory.ranges.Corners;
import grundy.internal.theory.ranges.DivisorRange;
import grundy.internal.theory.ranges.FixedRange;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles the calls that a move makes to its {@link Aid}s. */
final class AidCompiler {
    private static final String RUN = ExpressionCompiler.PACKAGE + "Run";
    private static final String AMOUNTS = ExpressionCompiler.PACKAGE + "Amounts";
    private static final String DIVISOR_SETS = ExpressionCompiler.PACKAGE + "DivisorSets";
    private static final String BOX = ExpressionCompiler.PACKAGE + "Box";

    private static final String VISIT_AND_GRIDS =
            "L" + ExpressionCompiler.PACKAGE + "Visit;[L" + ExpressionCompiler.PACKAGE + "Grid;";

    private final MethodVisitor code;
    private final ExpressionCompiler expressions;
    private final Workshop workshop;
    private final List<Aid> aids = new ArrayList<>();

    /** A run or a box, whose object is in a local variable, as are the bounds of a run. */
    record Site(String type, int aid, List<Integer> bounds, boolean cancels) {}

    AidCompiler(MethodVisitor code, ExpressionCompiler expressions, Workshop workshop) {
        this.code = code;
        this.expressions = expressions;
        this.workshop = workshop;
    }

    Aid[] aids() {
        return aids.toArray(Aid[]::new);
    }

    Site openRun(Expr.Aggregate aggregate, ExpressionCompiler.Scope scope, boolean cancels) {
        Run run = new Run(aggregate, scope.locals.length, workshop.interpreter);
        Clause.Range range = (Clause.Range) aggregate.clauses().get(0);
        Site site = new Site(
                RUN,
                load(run, RUN),
                List.of(expressions.local(range.first(), scope), expressions.local(range.last(), scope)),
                cancels);
        if (run.inputSlots().length > 0) {
            code.visitVarInsn(Opcodes.ALOAD, site.aid);
            expressions.pushSlots(run.inputSlots(), scope);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, RUN, "load", "([J)V", false);
        }
        return site;
    }

    Site openBox(Corners corners, ExpressionCompiler.Scope scope, boolean cancels) {
        int box = load(new Box(corners, workshop), BOX);
        expressions.fill(BOX, box, "low", corners.low(), scope);
        expressions.fill(BOX, box, "high", corners.high(), scope);
        return new Site(BOX, box, List.of(), cancels);
    }

    /** Returns the locals of the columns, and leaves their length on the stack, unless it goes on at {@code unlisted}. */
    List<Integer> openList(FixedRange range, int last, Label unlisted) {
        int amounts = load(new Amounts(range, workshop), AMOUNTS);
        code.visitVarInsn(Opcodes.ALOAD, amounts);
        code.visitVarInsn(Opcodes.LLOAD, last);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, AMOUNTS, "countUpTo", "(J)I", false);
        int count = expressions.store(Opcodes.ISTORE);
        code.visitVarInsn(Opcodes.ILOAD, count);
        code.visitJumpInsn(Opcodes.IFLT, unlisted);
        List<Integer> columns = new ArrayList<>();
        for (int i = 0; i < range.terms().size(); i++) {
            code.visitVarInsn(Opcodes.ALOAD, amounts);
            code.visitFieldInsn(Opcodes.GETFIELD, AMOUNTS, "columns", "[[J");
            code.visitLdcInsn(i);
            code.visitInsn(Opcodes.AALOAD);
            columns.add(expressions.store(Opcodes.ASTORE));
        }
        code.visitVarInsn(Opcodes.ILOAD, count);
        return columns;
    }

    /** Goes on at {@code done} if sets stood in for the move, and else falls through. */
    void offerDivisors(DivisorRange range, ExpressionCompiler.Scope scope, Label done) {
        code.visitVarInsn(Opcodes.ALOAD, load(new DivisorSets(range, workshop), DIVISOR_SETS));
        expressions.push(range.number(), scope);
        callWithVisit(DIVISOR_SETS, "report", 1, "Z");
        code.visitJumpInsn(Opcodes.IFNE, done);
    }

    void requireLegal(Site site, Label illegal) {
        push(site);
        if (site.type.equals(BOX)) {
            code.visitVarInsn(Opcodes.ALOAD, MoveCompiler.GRIDS);
        }
        String descriptor = site.type.equals(BOX) ? "([L" + ExpressionCompiler.PACKAGE + "Grid;)Z" : "(JJ)Z";
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, site.type, "isLegal", descriptor, false);
        code.visitJumpInsn(Opcodes.IFEQ, illegal);
    }

    /** XORs the site's value into {@code option}, or returns from the move if that is lacking. */
    void read(Site site, int option) {
        push(site);
        callWithVisit(site.type, "value", site.bounds.size(), "I");
        int value = expressions.store(Opcodes.ISTORE);
        Label known = new Label();
        code.visitVarInsn(Opcodes.ILOAD, value);
        code.visitJumpInsn(Opcodes.IFGE, known);
        code.visitInsn(Opcodes.RETURN);
        code.visitLabel(known);
        if (!site.cancels) {
            expressions.xorInto(option, value);
        }
    }

    /** Returns the local that holds it. */
    int load(Aid aid, String type) {
        code.visitVarInsn(Opcodes.ALOAD, MoveCompiler.AIDS);
        code.visitLdcInsn(aids.size());
        code.visitInsn(Opcodes.AALOAD);
        code.visitTypeInsn(Opcodes.CHECKCAST, type);
        aids.add(aid);
        return expressions.store(Opcodes.ASTORE);
    }

    private void push(Site site) {
        code.visitVarInsn(Opcodes.ALOAD, site.aid);
        site.bounds.forEach(bound -> code.visitVarInsn(Opcodes.LLOAD, bound));
    }

    void callWithVisit(String type, String method, int longs, String result) {
        code.visitVarInsn(Opcodes.ALOAD, MoveCompiler.VISIT);
        code.visitVarInsn(Opcodes.ALOAD, MoveCompiler.GRIDS);
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL, type, method, "(" + "J".repeat(longs) + VISIT_AND_GRIDS + ")" + result, false);
    }
}
