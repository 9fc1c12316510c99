package grundy.internal.digit;

import grundy.internal.automata.Algebra;
import grundy.internal.automata.Automaton;
import grundy.internal.language.Game;
import grundy.internal.language.Primitive;
import grundy.internal.normal.Atom;
import grundy.internal.normal.Formula;
import grundy.internal.normal.Formulas;
import grundy.internal.normal.Part;
import grundy.internal.normal.Summand;
import grundy.internal.normal.Term;
import grundy.internal.normal.Terms;
import grundy.internal.normal.Variable;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns formulas into automata, with a track for each variable. An atom that is not a variable gets a track of its own
 * for as long as it is needed. Tracks hold naturals, so a value that may be negative takes two cases: it is n or
 * {@code -1 - n}, which in two's complement is n with all bits flipped.
 */
public final class Encoder {
    private final Algebra algebra;
    private final Laws laws;
    private final Map<Variable, Integer> tracks = new HashMap<>();

    /** Where the laws of the games in a formula come from. */
    public interface Laws {
        /** A law for the game, which gives values if those are asked for. */
        DigitLaw of(Game game, boolean values);
    }

    /** One case of an atom: where the definition holds, the atom equals {@code value}, a term in {@code variable}. */
    public record Naming(Variable variable, Term value, Automaton definition) {}

    public Encoder(Meter meter, Laws laws) {
        this.algebra = new Algebra(meter);
        this.laws = laws;
    }

    /** For guards and coordinates, which never mention values. */
    static Encoder forRules(Meter meter) {
        return new Encoder(meter, (game, values) -> {
            throw new IllegalStateException("a rule mentions a value");
        });
    }

    public Algebra algebra() {
        return algebra;
    }

    public int track(Variable variable) {
        return tracks.computeIfAbsent(variable, absent -> tracks.size());
    }

    /** Values of the variables at which the set holds, as constant terms; null if it is empty. */
    public @Nullable Function<Variable, Term> member(Automaton set) {
        List<BigInteger> numbers = set.member();
        if (numbers == null) {
            return null;
        }
        int[] named = set.tracks();
        return variable -> {
            int position = Arrays.binarySearch(named, track(variable));
            return position < 0 ? Term.ZERO : Term.of(numbers.get(position));
        };
    }

    /** Where a formula speaks of the value of an illegal position, the result is arbitrary. */
    public Automaton encode(Formula formula) {
        if (formula instanceof Formula.Comparison comparison) {
            return compare(comparison.term(), comparison instanceof Formula.Zero);
        } else if (formula instanceof Formula.Losing losing) {
            return hasValue(losing.sum(), Term.ZERO);
        } else if (formula instanceof Formula.Not not) {
            return encode(not.inner()).not();
        } else if (formula instanceof Formula.Exists exists) {
            return exists(exists.variables(), exists.inner().conjuncts(), Automaton.constant(true));
        } else if (formula instanceof Formula.Truth) {
            return Automaton.constant(formula == Formula.Truth.TRUE);
        }
        boolean all = formula instanceof Formula.All;
        Automaton result = Automaton.constant(all);
        for (Formula member : formula.children()) {
            result = all ? algebra.and(result, encode(member)) : algebra.or(result, encode(member));
        }
        return result;
    }

    /** Quantifies the innermost variable first, over only the conditions that mention it. */
    Automaton exists(List<Variable> variables, List<Formula> conditions, Automaton further) {
        List<Formula> unused = new ArrayList<>(conditions);
        Automaton result = further;
        for (int i = variables.size() - 1; i >= 0; i--) {
            Variable variable = variables.get(i);
            List<Formula> own = unused.stream()
                    .filter(condition -> condition.mentions(variable))
                    .toList();
            unused.removeIf(condition -> condition.mentions(variable));
            result = algebra.exists(track(variable), algebra.and(result, encode(Formulas.all(own))));
        }
        return algebra.and(result, encode(Formulas.all(unused)));
    }

    /** Puts an atom on a track. For any values of its variables, one case holds, with one value on that track. */
    public List<Naming> name(Atom atom) {
        List<Naming> cases = new ArrayList<>();
        Variable variable = new Variable("q");
        for (boolean negative : signsOf(Term.of(atom))) {
            Term value = flipped(Term.of(variable), negative);
            cases.add(new Naming(variable, value, define(atom, variable, negative)));
        }
        return cases;
    }

    /** The relation at these arguments. It fails where one of them is negative. */
    Automaton apply(Automaton relation, List<Term> arguments) {
        int[] names = new int[arguments.size()];
        Map<Variable, Term> definitions = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            Term argument = arguments.get(i);
            if (argument.atomCount() == 1
                    && argument.atoms().get(0) instanceof Variable plain
                    && argument.equals(Term.of(plain))) {
                names[i] = track(plain);
            } else {
                Variable named = new Variable("argument");
                definitions.put(named, argument);
                names[i] = track(named);
            }
        }
        Automaton result = algebra.rename(relation, names);
        for (Map.Entry<Variable, Term> definition : definitions.entrySet()) {
            Variable named = definition.getKey();
            result = algebra.exists(
                    track(named), algebra.and(result, encode(Formulas.equal(Term.of(named), definition.getValue()))));
        }
        return result;
    }

    /** That the sum has the value. */
    Automaton hasValue(Atom.Grundy sum, Term value) {
        List<Term> values = new ArrayList<>();
        List<Part> counted =
                sum.parts().stream().filter(part -> !part.cancels()).toList();
        for (Part part : sum.parts()) {
            if (part.cancels()) {
                // Only a law shows that play on it ends.
                laws.of(part.game(), false);
            } else {
                values.add(Term.of(new Atom.Grundy(List.of(part), BigInteger.ZERO)));
            }
        }
        Term wanted = Terms.bitwise(Primitive.BIT_XOR, value, Term.of(sum.known()));
        if (counted.isEmpty()) {
            return encode(Formulas.zero(wanted));
        }
        for (Term other : values.subList(1, values.size())) {
            wanted = Terms.bitwise(Primitive.BIT_XOR, wanted, other);
        }
        DigitLaw law = laws.of(counted.get(0).game(), !wanted.equals(Term.ZERO));
        List<Term> arguments = new ArrayList<>(counted.get(0).coordinates());
        if (law.givesValues()) {
            arguments.add(wanted);
        }
        return apply(law.automaton(), arguments);
    }

    private Automaton compare(Term term, boolean equality) {
        Atom compound = term.firstCompound();
        if (compound == null) {
            Map<Integer, BigInteger> coefficients = new HashMap<>();
            term.atoms().forEach(atom -> coefficients.put(track((Variable) atom), term.coefficient(atom)));
            return algebra.linear(coefficients, term.constant(), equality);
        }
        Term others = term.replace(compound, Term.ZERO)
                .times(term.coefficient(compound).negate());
        if (equality
                && compound instanceof Atom.Grundy sum
                && term.coefficient(compound).abs().equals(BigInteger.ONE)) {
            return hasValue(sum, others);
        }
        Automaton result = Automaton.constant(false);
        for (Naming naming : name(compound)) {
            Automaton holds = compare(term.replace(compound, naming.value), equality);
            result = algebra.or(result, algebra.exists(track(naming.variable), algebra.and(naming.definition, holds)));
        }
        return result;
    }

    private Automaton define(Atom atom, Variable variable, boolean negative) {
        Term value = flipped(Term.of(variable), negative);
        if (atom instanceof Atom.Quotient quotient) {
            Term remainder = quotient.dividend().minus(value.times(quotient.divisor()));
            return encode(Formulas.and(
                    Formulas.notNegative(remainder), Formulas.less(remainder, Term.of(quotient.divisor()))));
        } else if (atom instanceof Atom.Cases) {
            return encode(Formulas.equal(value, Term.of(atom)));
        } else if (atom instanceof Atom.Bitwise bits) {
            return bitwise(bits, variable, negative);
        } else if (atom instanceof Atom.Grundy sum) {
            return hasValue(sum, value);
        } else if (atom instanceof Atom.Least least) {
            List<Formula> attained = new ArrayList<>();
            List<Formula> beaten = new ArrayList<>();
            for (Summand summand : least.summands()) {
                attained.add(Formulas.exists(
                        summand.variables(), Formulas.and(summand.guard(), Formulas.equal(summand.body(), value))));
                beaten.add(Formulas.exists(
                        summand.variables(), Formulas.and(summand.guard(), Formulas.less(summand.body(), value))));
            }
            return encode(Formulas.and(Formulas.any(attained), Formulas.not(Formulas.any(beaten))));
        }
        throw new Declined(
                atom instanceof Atom.Product
                        ? "variables are multiplied in a condition or a coordinate"
                        : "a sum or a count is used in a condition or a coordinate");
    }

    private Automaton bitwise(Atom.Bitwise bits, Variable result, boolean negative) {
        Automaton cases = Automaton.constant(false);
        for (boolean leftNegative : signsOf(bits.left())) {
            for (boolean rightNegative : signsOf(bits.right())) {
                if (onDigits(bits.operation(), leftNegative, rightNegative) != negative) {
                    continue;
                }
                // State 1 is the dead one.
                int[] next = new int[16];
                for (int letter = 0; letter < 8; letter++) {
                    boolean digit = onDigits(
                            bits.operation(),
                            ((letter & 1) != 0) != leftNegative,
                            ((letter & 2) != 0) != rightNegative);
                    next[letter] = (digit != negative) == ((letter & 4) != 0) ? 0 : 1;
                    next[8 + letter] = 1;
                }
                Automaton relation = Objects.requireNonNull(Automaton.of(3, next, new boolean[] {true, false}));
                List<Term> arguments = List.of(
                        flipped(bits.left(), leftNegative), flipped(bits.right(), rightNegative), Term.of(result));
                cases = algebra.or(cases, apply(relation, arguments));
            }
        }
        return cases;
    }

    private static boolean onDigits(Primitive operation, boolean left, boolean right) {
        return Terms.onBits(operation, BigInteger.valueOf(left ? 1 : 0), BigInteger.valueOf(right ? 1 : 0))
                        .signum()
                != 0;
    }

    /** Whether the term may be negative, as the list of cases to try. */
    private static List<Boolean> signsOf(Term term) {
        return Terms.isSurelyNatural(term) ? List.of(false) : List.of(false, true);
    }

    private static Term flipped(Term term, boolean flip) {
        return flip ? term.negate().plus(-1) : term;
    }
}
