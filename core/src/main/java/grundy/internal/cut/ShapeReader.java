package grundy.internal.cut;

import grundy.internal.language.Interpreter;
import grundy.internal.normal.Branch;
import grundy.internal.normal.Formula;
import grundy.internal.normal.Formulas;
import grundy.internal.normal.Normaliser;
import grundy.internal.normal.Part;
import grundy.internal.normal.Term;
import grundy.internal.normal.Terms;
import grundy.internal.normal.Variable;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Brings the rules of a row into the form of {@link Cut}s, or says why they have none. */
final class ShapeReader {
    private static final int UNROLLED = 1 << 17;
    private static final int STEPS_PER_BRANCH = 2000;

    private final Meter meter;
    private final Interpreter interpreter;
    private final Function<RowKey, Row> rows;
    private final Variable whole = new Variable("h");
    private final Variable left = new Variable("u");
    private final Variable right = new Variable("z");
    private final Term bothSides = Term.of(left).plus(Term.of(right));

    /** A part's row, and its long coordinate as a constant or as a constant plus the length of one side. */
    private record Piece(Row row, Term length) {}

    ShapeReader(Meter meter, Function<RowKey, Row> rows) {
        this.meter = meter;
        this.interpreter = new Interpreter(meter);
        this.rows = rows;
    }

    Shape read(RowKey key) {
        List<Term> coordinates = new ArrayList<>();
        key.others().forEach(other -> coordinates.add(Term.of(other)));
        coordinates.add(key.axis(), Term.of(whole));
        Normaliser normaliser = new Normaliser(interpreter, meter, UNROLLED);
        Formula legal = normaliser.legal(key.game(), coordinates);
        Map<Cut, Integer> cuts = new LinkedHashMap<>();
        for (Branch branch : normaliser.moves(key.game(), coordinates)) {
            meter.spend(STEPS_PER_BRANCH);
            for (Cut cut : cuts(key, branch)) {
                cuts.merge(cut, 1, Integer::sum);
            }
        }
        return new Shape(Condition.of(legal, whole, 0, meter), cuts);
    }

    private List<Cut> cuts(RowKey key, Branch branch) {
        if (branch.variables().size() > 1) {
            throw new Declined("a move has more than one free choice that ranges as far as " + key.longName());
        }
        boolean onlyShortens = branch.variables().isEmpty();
        Branch placed = onlyShortens ? asShortening(branch) : withPlaceOfCut(key, branch);
        List<Piece> pieces = new ArrayList<>();
        for (Part part : placed.parts()) {
            Piece piece = piece(key, part);
            pieces.add(piece);
            if (part.cancels()) {
                pieces.add(piece);
            }
        }
        List<Cut> cuts = new ArrayList<>(1);
        for (Guards guards : new GuardSplitter(whole, left, right, meter).split(placed.guard())) {
            Guards.Placement place = onlyShortens ? guards.placeShortening(meter) : guards.placeCut(meter);
            if (place != null) {
                Side first = side(pieces, left, place.leftLeast(), place.left());
                Side second = onlyShortens ? Side.EMPTY : side(pieces, right, place.rightLeast(), place.right());
                int removed = place.leftLeast() + place.rightLeast();
                cuts.add(
                        place.mirrored()
                                ? new Cut(removed, second, first, place.when(), place.gap())
                                : new Cut(removed, first, second, place.when(), place.gap()));
            }
        }
        return cuts;
    }

    /** A move with no free choice is a cut whose left side is the whole. */
    private Branch asShortening(Branch branch) {
        Term u = Term.of(left);
        List<Part> parts = new ArrayList<>();
        branch.parts().forEach(part -> parts.add(part.map(term -> term.substitute(whole, u))));
        Formula guard = Formulas.and(branch.guard().substitute(whole, u), Formulas.notNegative(u));
        return new Branch(List.of(), guard, parts);
    }

    /** Changes the move's variable for u, the long coordinate of the first part that depends on it. */
    private Branch withPlaceOfCut(RowKey key, Branch branch) {
        Variable choice = branch.variables().get(0);
        for (Part part : branch.parts()) {
            for (Term length : part.coordinates()) {
                BigInteger slope = length.coefficient(choice);
                Term rest = length.replace(choice, Term.ZERO);
                if (slope.signum() != 0 && !rest.mentions(choice)) {
                    Term multiple = Term.of(left).minus(rest);
                    return solvedFor(branch, choice, slope.abs(), slope.signum() > 0 ? multiple : multiple.negate());
                }
            }
        }
        throw notACut(key);
    }

    /** The branch without {@code choice}, given that {@code scale * choice = multiple}. */
    private Branch solvedFor(Branch branch, Variable choice, BigInteger scale, Term multiple) {
        Term exact = Terms.divide(multiple, scale);
        Function<Term, Term> scaled = term -> term.replace(choice, Term.ZERO)
                .substitute(choice, exact)
                .times(scale)
                .plus(multiple.times(term.coefficient(choice)));
        List<Part> parts = new ArrayList<>();
        for (Part part : branch.parts()) {
            parts.add(part.map(term -> term.isConstant() ? term : Terms.divide(scaled.apply(term), scale)));
        }
        // A guard only compares its terms with zero, so scaling them changes nothing.
        Formula guard = branch.guard().map(scaled::apply);
        return new Branch(List.of(), Formulas.and(guard, Formulas.zero(Terms.modulo(multiple, scale))), parts);
    }

    private Piece piece(RowKey from, Part part) {
        List<Term> coordinates = part.coordinates();
        int axis = -1;
        for (int i = 0; i < coordinates.size(); i++) {
            if (!coordinates.get(i).isConstant()) {
                if (axis >= 0) {
                    throw notACut(from);
                }
                axis = i;
            }
        }
        List<BigInteger> others = new ArrayList<>();
        coordinates.forEach(coordinate -> others.add(coordinate.constant()));
        if (axis < 0) {
            axis = part.game() == from.game() ? from.axis() : others.indexOf(Collections.max(others));
        }
        others.remove(axis);
        Term length = coordinates.get(axis).substitute(whole, bothSides);
        if (!length.isConstant()
                && (length.atomCount() > 1
                        || !length.coefficient(left)
                                .add(length.coefficient(right))
                                .equals(BigInteger.ONE))) {
            throw notACut(from);
        }
        return new Piece(rows.apply(new RowKey(part.game(), axis, others)), length);
    }

    /** The pieces of constant length are counted with the left side. */
    private Side side(List<Piece> pieces, Variable length, int least, Condition allowed) {
        List<Side.Read> reads = new ArrayList<>(2);
        for (Piece piece : pieces) {
            boolean grows = piece.length.mentions(length);
            if (grows || (piece.length.isConstant() && length == left)) {
                BigInteger offset = piece.length.constant().add(BigInteger.valueOf(grows ? least : 0));
                reads.add(new Side.Read(piece.row, Guards.small(offset), grows));
            }
        }
        Collections.sort(reads);
        return new Side(reads, allowed);
    }

    private static Declined notACut(RowKey key) {
        return new Declined("a move neither shortens " + key.longName() + " by a constant nor cuts it at one place");
    }
}
