package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.Body;
import grundy.internal.rules.language.Clause;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Fold;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.Primitive;
import grundy.internal.rules.language.Quantity;
import grundy.internal.rules.language.Type;
import grundy.internal.rules.language.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles integer and boolean expressions to bytecode on longs, and leaves the rest to {@link Fallback}s. */
class ExpressionCompiler {
    static final String PACKAGE = ExpressionCompiler.class.getPackageName().replace('.', '/') + "/";

    private static final String MATH = "java/lang/Math";
    private static final String CHECKED = PACKAGE + "Checked";

    /** The local that holds the array of fallbacks. */
    static final int FALLBACKS = 3;

    /** Keeps the method small enough for the JIT compiler to take it. */
    private static final int MOST_LOCALS = 400;

    private static final int STEPS_PER_TRY = 5;

    private final MethodVisitor code;
    private final Interpreter interpreter;
    private final SmallFactors factors;
    private final List<Fallback> fallbacks = new ArrayList<>();
    private int locals;

    /** Which local variable holds each slot of a frame. */
    static final class Scope {
        final int[] locals;

        Scope(int frameSize) {
            this.locals = new int[frameSize];
        }

        /** With some slots in these locals. */
        Scope(int frameSize, List<Integer> slots, List<Integer> given) {
            this(frameSize);
            for (int i = 0; i < slots.size(); i++) {
                locals[slots.get(i)] = given.get(i);
            }
        }
    }

    /** The locals before {@code firstLocal} hold parameters. */
    ExpressionCompiler(MethodVisitor code, int firstLocal, Interpreter interpreter, SmallFactors factors) {
        this.locals = firstLocal;
        this.factors = factors;
        this.code = code;
        this.interpreter = interpreter;
    }

    Fallback[] fallbacks() {
        return fallbacks.toArray(Fallback[]::new);
    }

    static boolean isScalar(Type type) {
        return type == Type.INTEGER || type == Type.BOOLEAN;
    }

    /** Pops a value into a new local variable, with the given store instruction. */
    int store(int opcode) {
        if (locals > MOST_LOCALS) {
            throw new Declined("too large to compile");
        }
        int local = locals;
        locals += opcode == Opcodes.LSTORE ? 2 : 1;
        code.visitVarInsn(opcode, local);
        return local;
    }

    /** Writes code whose local variables are free again afterwards. */
    void inBlock(Runnable block) {
        int used = locals;
        block.run();
        locals = used;
    }

    /** XORs one local variable into another. */
    void xorInto(int total, int value) {
        code.visitVarInsn(Opcodes.ILOAD, total);
        code.visitVarInsn(Opcodes.ILOAD, value);
        code.visitInsn(Opcodes.IXOR);
        code.visitVarInsn(Opcodes.ISTORE, total);
    }

    /** Evaluates into a new local variable. */
    int local(Expr expr, Scope scope) {
        push(expr, scope);
        return store(Opcodes.LSTORE);
    }

    /** Evaluates the arguments, and returns the scope in which the let's body finds them. */
    Scope enter(Expr.Call call, Scope scope) {
        Scope inner = new Scope(call.let().body().frameSize());
        for (int i = 0; i < call.arguments().size(); i++) {
            inner.locals[i] = local(call.arguments().get(i), scope);
        }
        return inner;
    }

    static boolean canInline(Expr.Call call) {
        return !call.let().isRecursive() && call.arguments().stream().allMatch(argument -> isScalar(argument.type()));
    }

    /** Jumps to {@code target} if the condition has the given truth, and else falls through. */
    void jumpIf(boolean truth, Expr condition, Scope scope, Label target) {
        if (condition instanceof Expr.Apply apply && apply.primitive() == Primitive.NOT) {
            jumpIf(!truth, apply.operands().get(0), scope, target);
        } else if (condition instanceof Expr.Apply apply && isComparison(apply.primitive())) {
            push(apply.operands().get(0), scope);
            push(apply.operands().get(1), scope);
            code.visitInsn(Opcodes.LCMP);
            int opcode = switch (apply.primitive()) {
                case LESS -> truth ? Opcodes.IFLT : Opcodes.IFGE;
                case AT_MOST -> truth ? Opcodes.IFLE : Opcodes.IFGT;
                default -> truth ? Opcodes.IFEQ : Opcodes.IFNE;
            };
            code.visitJumpInsn(opcode, target);
        } else if (condition instanceof Expr.Constant constant) {
            code.visitInsn(constant.value().truth() ? Opcodes.ICONST_1 : Opcodes.ICONST_0);
            code.visitJumpInsn(truth ? Opcodes.IFNE : Opcodes.IFEQ, target);
        } else if (condition instanceof Expr.Conditional choice) {
            branch(
                    choice.condition(),
                    scope,
                    () -> jumpIf(truth, choice.then(), scope, target),
                    () -> jumpIf(truth, choice.otherwise(), scope, target));
        } else if (isPlainSearch(condition)) {
            Expr.Aggregate search = (Expr.Aggregate) condition;
            boolean decisive = search.fold() == Fold.ANY;
            Label decided = decisive == truth ? target : new Label();
            new LoopCompiler(code, this, search.clauses(), STEPS_PER_TRY)
                    .writeSearch(scope, () -> jumpIf(decisive, search.body(), scope, decided));
            if (decisive != truth) {
                code.visitJumpInsn(Opcodes.GOTO, target);
                code.visitLabel(decided);
            }
        } else {
            push(condition, scope);
            code.visitInsn(Opcodes.L2I);
            code.visitJumpInsn(truth ? Opcodes.IFNE : Opcodes.IFEQ, target);
        }
    }

    void branch(Expr condition, Scope scope, Runnable then, Runnable otherwise) {
        Label elsewhere = new Label();
        Label end = new Label();
        jumpIf(false, condition, scope, elsewhere);
        then.run();
        code.visitJumpInsn(Opcodes.GOTO, end);
        code.visitLabel(elsewhere);
        otherwise.run();
        code.visitLabel(end);
    }

    /** Pushes a list of integers as a {@code long[]}, in any order. */
    void pushList(Expr list, Scope scope) {
        if (!(list.type() instanceof Type.ListOf of) || of.entry() != Type.INTEGER) {
            throw new Declined("not a list of integers");
        }
        if (list instanceof Expr.Apply call
                && (call.primitive() == Primitive.DIVISORS || call.primitive() == Primitive.PRIME_FACTORS)) {
            String method = call.primitive() == Primitive.DIVISORS ? "divisors" : "primeFactors";
            int number = local(call.operands().get(0), scope);
            pushFallback(list, scope);
            code.visitVarInsn(Opcodes.LLOAD, number);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, PACKAGE + "Fallback", method, "(J)[J", false);
        } else if (!list.operandsOf(Primitive.DIGITS).isEmpty()
                && !list.freeSlots().isEmpty()) {
            list.children().forEach(operand -> push(operand, scope));
            code.visitMethodInsn(Opcodes.INVOKESTATIC, PACKAGE + "LongLists", "digits", "(JJ)[J", false);
        } else if (list.freeSlots().isEmpty()
                || !(list instanceof Expr.Apply apply)
                || apply.primitive() != Primitive.LIST) {
            fallBack(list, scope, "list", "([J)[J");
        } else {
            pushArray(apply.operands().size(), i -> push(apply.operands().get(i), scope));
        }
    }

    void push(Expr expr, Scope scope) {
        if (!isScalar(expr.type())) {
            throw new Declined("not an integer or a boolean");
        }
        if (expr instanceof Expr.Local local) {
            code.visitVarInsn(Opcodes.LLOAD, scope.locals[local.slot()]);
        } else if (expr instanceof Expr.Constant constant) {
            pushConstant(constant.value());
        } else if (expr instanceof Expr.Conditional choice) {
            branch(choice.condition(), scope, () -> push(choice.then(), scope), () -> push(choice.otherwise(), scope));
        } else if (expr instanceof Expr.Call call && canInline(call) && !isCostlyConstant(call)) {
            push(call.let().body().expr(), enter(call, scope));
        } else if (isPlainSearch(expr)) {
            pushTruth(expr, scope);
        } else if (expr instanceof Expr.Query query
                && query.quantity() == Quantity.LEGAL
                && query.position() instanceof Expr.Part part
                && part.game().isOrdinary()
                && !asksLegality(part.game())) {
            Body legality = part.game().legality();
            List<Integer> coordinates = new ArrayList<>();
            part.coordinates().forEach(coordinate -> coordinates.add(local(coordinate, scope)));
            push(legality.expr(), new Scope(legality.frameSize(), GameMoves.coordinates(part.game()), coordinates));
        } else if (expr instanceof Expr.Query query) {
            pushAnswer(query, scope);
        } else if (!(expr instanceof Expr.Apply apply) || !pushPrimitive(apply, scope)) {
            fallBack(expr, scope, "scalar", "([J)J");
        }
    }

    /** Such a condition may come back to itself, and could not be written out. */
    private static boolean asksLegality(Game game) {
        return game.legality().expr().first(Expr.Query.class::isInstance) != null;
    }

    private void pushTruth(Expr condition, Scope scope) {
        branch(condition, scope, () -> code.visitInsn(Opcodes.LCONST_1), () -> code.visitInsn(Opcodes.LCONST_0));
    }

    /** An {@code any} or an {@code all} over ranges, which is no constant. */
    private static boolean isPlainSearch(Expr expr) {
        return expr instanceof Expr.Aggregate search
                && search.fold().stopsEarly()
                && !search.freeSlots().isEmpty()
                && search.clauses().stream()
                        .allMatch(clause -> clause instanceof Clause.Filter
                                || (clause instanceof Clause.Range range && !range.isOpen()));
    }

    /** Rules ask only what is legal, and seldom of a sum. */
    void pushAnswer(Expr.Query query, Scope scope) {
        fallBack(query, scope, "scalar", "([J)J");
    }

    /** The interpreter remembers a constant, so one that takes a loop or a call is better left to it. */
    private static boolean isCostlyConstant(Expr.Call call) {
        Body body = call.let().body();
        return call.arguments().isEmpty() && !isArithmetic(body.expr());
    }

    private static boolean isArithmetic(Expr expr) {
        return expr instanceof Expr.Constant
                || (expr instanceof Expr.Apply apply
                        && apply.operands().stream().allMatch(ExpressionCompiler::isArithmetic));
    }

    private void pushConstant(Value value) {
        if (value instanceof Value.Int && value.integer().bitLength() >= Long.SIZE) {
            throw new Declined("a constant does not fit a long");
        }
        code.visitLdcInsn(value instanceof Value.Int ? value.integer().longValue() : value.truth() ? 1L : 0L);
    }

    private static boolean fitsLong(BigInteger base, BigInteger exponent) {
        return exponent.signum() >= 0
                && exponent.compareTo(BigInteger.valueOf(Long.SIZE - 1)) < 0
                && base.bitLength() < Long.SIZE - 1
                && base.pow(exponent.intValue()).bitLength() < Long.SIZE - 1;
    }

    private boolean pushPrimitive(Expr.Apply apply, Scope scope) {
        Primitive primitive = apply.primitive();
        if (primitive == Primitive.NOT || isComparison(primitive)) {
            pushTruth(apply, scope);
            return true;
        } else if (primitive == Primitive.POWER
                && apply.operands().get(0) instanceof Expr.Constant base
                && apply.operands().get(1) instanceof Expr.Constant exponent
                && fitsLong(base.value().integer(), exponent.value().integer())) {
            // The JIT compiler would run the loop of 10^6 at each use.
            code.visitLdcInsn(Checked.power(
                    base.value().integer().longValue(),
                    exponent.value().integer().longValue()));
            return true;
        }
        Runnable operation = switch (primitive) {
            case BIT_AND -> () -> code.visitInsn(Opcodes.LAND);
            case BIT_OR -> () -> code.visitInsn(Opcodes.LOR);
            case BIT_XOR -> () -> code.visitInsn(Opcodes.LXOR);
            case ADD, SUBTRACT, MULTIPLY, NEGATE, ABS -> call(MATH, methodName(primitive) + "Exact", apply);
            case MIN, MAX -> call(MATH, methodName(primitive), apply);
            case MODULO -> call(MATH, "floorMod", apply);
            case DIVIDE, POWER, GCD, ISQRT, POPCOUNT -> call(CHECKED, methodName(primitive), apply);
            case SHIFT_LEFT -> call(CHECKED, "shiftLeft", apply);
            case SHIFT_RIGHT -> call(CHECKED, "shiftRight", apply);
            case BIT_LENGTH -> call(CHECKED, "bitLength", apply);
            default -> null;
        };
        if (operation != null) {
            apply.operands().forEach(operand -> push(operand, scope));
            operation.run();
        }
        return operation != null;
    }

    private Runnable call(String owner, String method, Expr.Apply apply) {
        return () -> code.visitMethodInsn(
                Opcodes.INVOKESTATIC, owner, method, apply.operands().size() == 1 ? "(J)J" : "(JJ)J", false);
    }

    private static String methodName(Primitive primitive) {
        return primitive.name().toLowerCase(Locale.ROOT);
    }

    private static boolean isComparison(Primitive primitive) {
        return primitive == Primitive.LESS || primitive == Primitive.AT_MOST || primitive == Primitive.EQUAL;
    }

    private void fallBack(Expr expr, Scope scope, String method, String descriptor) {
        int[] slots = expr.freeSlots().stream().toArray();
        pushFallback(expr, scope);
        pushSlots(slots, scope);
        code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, PACKAGE + "Fallback", method, descriptor, false);
    }

    /** Pushes their values as a {@code long[]}. */
    void pushSlots(int[] slots, Scope scope) {
        pushArray(slots.length, i -> code.visitVarInsn(Opcodes.LLOAD, scope.locals[slots[i]]));
    }

    private void pushFallback(Expr expr, Scope scope) {
        code.visitVarInsn(Opcodes.ALOAD, FALLBACKS);
        code.visitLdcInsn(fallbacks.size());
        code.visitInsn(Opcodes.AALOAD);
        fallbacks.add(new Fallback(interpreter, factors, expr, scope.locals.length));
    }

    private void pushArray(int length, IntConsumer pushEntry) {
        code.visitLdcInsn(length);
        code.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_LONG);
        for (int i = 0; i < length; i++) {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(i);
            pushEntry.accept(i);
            code.visitInsn(Opcodes.LASTORE);
        }
    }

    /** Evaluates into an array of longs, which is a field of the object in a local. */
    void fill(String type, int object, String field, List<Expr> values, Scope scope) {
        for (int i = 0; i < values.size(); i++) {
            code.visitVarInsn(Opcodes.ALOAD, object);
            code.visitFieldInsn(Opcodes.GETFIELD, type, field, "[J");
            code.visitLdcInsn(i);
            push(values.get(i), scope);
            code.visitInsn(Opcodes.LASTORE);
        }
    }
}
