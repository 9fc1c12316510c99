package grundy.internal.language;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Folds the terms of an aggregate one at a time. */
final class Accumulator {
    private final Expr.Aggregate aggregate;
    private final Interpreter interpreter;
    private final List<Value> terms = new ArrayList<>();
    private @Nullable Value result;

    Accumulator(Expr.Aggregate aggregate, Interpreter interpreter) {
        this.aggregate = aggregate;
        this.interpreter = interpreter;
    }

    /** Returns whether further terms can still matter. */
    boolean add(Value term) {
        Fold fold = aggregate.fold();
        switch (fold) {
            case ANY, ALL -> {
                result = term;
                return term.truth() == (fold == Fold.ALL);
            }
            case LIST, JOIN, MEX -> {
                TooLarge.checkLength(terms.size() + 1L);
                terms.add(term);
            }
            default -> result = result == null ? term : interpreter.apply(fold.step(), aggregate.span(), result, term);
        }
        return true;
    }

    Value value() {
        return switch (aggregate.fold()) {
            case LIST -> new Value.Items(terms);
            case JOIN -> {
                List<Value.Piece> pieces = new ArrayList<>();
                terms.forEach(term -> pieces.addAll(term.pieces()));
                yield new Value.Sum(pieces);
            }
            case MEX -> {
                Set<BigInteger> present = new HashSet<>();
                terms.forEach(term -> present.add(interpreter.concrete(term)));
                long mex = 0;
                while (present.contains(BigInteger.valueOf(mex))) {
                    mex++;
                }
                yield Value.of(mex);
            }
            default -> result == null ? aggregate.fold().ofNothing(aggregate.span()) : result;
        };
    }
}
