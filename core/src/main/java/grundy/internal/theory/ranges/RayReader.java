package grundy.internal.theory.ranges;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.Expr;
import grundy.internal.rules.language.Game;
import grundy.internal.rules.language.Interpreter;
import grundy.internal.rules.language.MoveRule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads the moves of a game as {@link Ray}s, where every position has the same moves but for those that leave the board. */
public final class RayReader {
    private static final int MOST_RAYS = 64;

    /** Keeps all sums of amounts far from an overflow. */
    private static final int MOST_BITS = 24;

    private final Game game;
    private final List<Linear> coordinates;
    private final List<Ray> rays = new ArrayList<>();
    private int cases;

    private RayReader(Game game) {
        this.game = game;
        this.coordinates = game.locals().stream().map(Linear::of).toList();
    }

    /** Empty unless they have just the options of the game. Some may have the same moves. */
    public static List<Ray> of(Game game, Interpreter interpreter) {
        RayReader reader = new RayReader(game);
        try {
            for (MoveRule move : game.moves()) {
                MoveRule plain = PlainTerms.of(move, game.arity(), interpreter);
                if (plain == null) {
                    return List.of();
                }
                reader.read(LinearMove.of(plain, game));
            }
            return reader.rays;
        } catch (Declined otherMoves) {
            return List.of();
        }
    }

    private void read(LinearMove move) {
        require(++cases <= MOST_RAYS);
        if (move.variables().size() > 1) {
            byNarrowVariable(move);
        } else {
            readAmounts(move.variables().isEmpty() ? move : byAmount(move));
        }
    }

    /** Two conditions whose sum is a small constant leave few values to each. */
    private void byNarrowVariable(LinearMove move) {
        List<Linear> forms = move.conditions().stream()
                .filter(own -> own.size() == 1)
                .map(own -> own.get(0))
                .toList();
        for (Linear low : forms) {
            Expr variable = move.variables().stream()
                    .filter(own -> low.factorOf(own).equals(BigInteger.ONE))
                    .findFirst()
                    .orElse(null);
            Linear room = forms.stream()
                    .map(low::plus)
                    .filter(sum -> sum.isConstant() && sum.constant().compareTo(BigInteger.valueOf(MOST_RAYS)) < 0)
                    .findFirst()
                    .orElse(null);
            if (variable != null && room != null) {
                for (long value = 0; value <= small(room.constant()); value++) {
                    read(move.with(
                            variable, Linear.of(BigInteger.valueOf(value)).minus(low.with(variable, Linear.ZERO))));
                }
                return;
            }
        }
        throw new Declined("a move has two long ranges");
    }

    /** The same moves, with a variable that grows with what is taken, and does not depend on the position. */
    private LinearMove byAmount(LinearMove move) {
        Expr variable = move.variables().get(0);
        Linear amount = amounts(move).stream()
                .filter(own -> own.factorOf(variable).signum() != 0)
                .findFirst()
                .orElse(Linear.ZERO);
        BigInteger slope = amount.factorOf(variable);
        require(slope.signum() != 0);
        Linear shift = slope.abs().equals(BigInteger.ONE) ? amount.with(variable, Linear.ZERO) : Linear.ZERO;
        return move.with(variable, Linear.of(variable).minus(shift).times(BigInteger.valueOf(slope.signum())));
    }

    /** For a move with one such variable, or none. */
    private void readAmounts(LinearMove move) {
        long low = move.variables().isEmpty() ? 0 : Long.MIN_VALUE;
        long high = move.variables().isEmpty() ? 0 : Ray.ENDLESS;
        List<List<Linear>> others = new ArrayList<>();
        for (List<Linear> forms : move.conditions()) {
            if (forms.size() > 1 || readsPosition(forms.get(0))) {
                others.add(forms);
                continue;
            }
            Line bound = line(forms.get(0));
            if (bound.slope > 0) {
                low = Math.max(low, -Math.floorDiv(bound.start, bound.slope));
            } else if (bound.slope < 0) {
                high = Math.min(high, Math.floorDiv(bound.start, -bound.slope));
            } else if (bound.start < 0) {
                return;
            }
        }
        require(low != Long.MIN_VALUE);
        if (low <= high) {
            long first = low;
            long last = high;
            require(others.stream()
                    .allMatch(forms -> forms.stream().anyMatch(form -> follows(form, move, first, last))));
            addResidueClasses(move, low, high);
        }
    }

    /** Whether a form is natural wherever the target is, for the variable between these ends. */
    private boolean follows(Linear form, LinearMove move, long low, long high) {
        Linear rest = form;
        for (int axis = 0; axis < game.arity(); axis++) {
            BigInteger factor = form.factorOf(game.locals().get(axis));
            if (factor.signum() < 0) {
                return false;
            }
            rest = rest.minus(move.target().get(axis).times(factor));
        }
        Line line = line(rest);
        return line.slope >= 0 ? line.at(low) >= 0 : high != Ray.ENDLESS && line.at(high) >= 0;
    }

    private void addResidueClasses(LinearMove move, long low, long high) {
        List<Line> amounts = amounts(move).stream().map(this::line).toList();
        long period = small(move.residues().stream()
                .map(LinearMove.Residue::modulus)
                .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b))));
        require(period <= MOST_RAYS && amounts.stream().allMatch(amount -> amount.slope >= 0));
        for (long start = low; start < low + period && start <= high; start++) {
            long own = start;
            if (move.residues().stream()
                    .allMatch(residue -> residue.isWanted()
                            == BigInteger.valueOf(line(residue.form()).at(own))
                                    .mod(residue.modulus())
                                    .equals(residue.remainder()))) {
                long[] first = amounts.stream()
                        .mapToLong(amount -> small(BigInteger.valueOf(amount.at(own))))
                        .toArray();
                require(rays.size() < MOST_RAYS
                        && LongStream.of(first).allMatch(taken -> taken >= 0)
                        && LongStream.of(first).sum() > 0);
                rays.add(new Ray(
                        first,
                        amounts.stream()
                                .mapToLong(amount -> amount.slope * period)
                                .toArray(),
                        high == Ray.ENDLESS ? high : (high - start) / period + 1));
            }
        }
    }

    /** A form in the one variable. */
    private record Line(long start, long slope) {
        long at(long variable) {
            return start + slope * variable;
        }
    }

    private Line line(Linear form) {
        require(!readsPosition(form));
        return new Line(
                small(form.constant()),
                form.isConstant() ? 0 : small(form.multiples().get(0).factor()));
    }

    private List<Linear> amounts(LinearMove move) {
        return IntStream.range(0, game.arity())
                .mapToObj(axis -> coordinates.get(axis).minus(move.target().get(axis)))
                .toList();
    }

    private boolean readsPosition(Linear form) {
        return game.locals().stream()
                .anyMatch(coordinate -> form.factorOf(coordinate).signum() != 0);
    }

    private static long small(BigInteger number) {
        require(number.bitLength() <= MOST_BITS);
        return number.longValue();
    }

    private static void require(boolean isSo) {
        if (!isSo) {
            throw new Declined("the moves are not a few rays");
        }
    }
}
