package grundy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.checker.Checker;
import grundy.checker.base.Stop;
import grundy.checker.base.Stop.Refuted;
import grundy.checker.base.Stop.Undecided;
import grundy.checker.format.CertificateFile;
import grundy.checker.format.Stated;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Odd rules and questions, at which a shortcut of the checker's could part from the language. */
class SoundnessTest {

    private static final String STEP = "game h(n) move h(n - 1)";
    private static final String NIM = "game h(a[]) move h(replace(a, i, x)) for i in 0..len(a) - 1, x in 0..a[i] - 1";
    private static final Stated.Origin H = new Stated.Origin("h", Stated.Role.WRITTEN, List.of(), List.of(), 0);

    @Test
    void twoEqualPartsCancelInARow() {
        String rules = "game h(n) move h(n - 1) + (n + 1) * h(n - 1)";
        assertThatThrownBy(() -> check(rules, row(2, 0, 1))).isInstanceOf(Refuted.class);
        assertThat(check(rules, row(2, 0, 1, 1, 0))).containsExactly("h(n) has period 2 from n = 2, and no less");
    }

    @Test
    void aListHasNoMoveAtANegativeIndex() {
        String rules =
                "game h(a[]) move h(replace(a, min(i + 1, len(a) - 1), x)) for i in 0..len(a) - 2, x in 0..a[i + 1] - 1";
        List<Integer> itself = List.of(0, 1, 0);
        assertThatThrownBy(() -> check(rules, nimSum(List.of(itself)))).isInstanceOf(Refuted.class);
        assertThat(check(rules, nimSum(List.of(itself, List.of(0, 0, 0))))).hasSize(1);
    }

    /** Read backwards. A second table is for the first entry. */
    private static Stated nimSum(List<List<Integer>> tables) {
        return new Stated.ListSummary(
                H,
                List.of(),
                new Stated.Reading(true, false, 0, 0, true, 1, tables.size() > 1),
                Stated.Kind.NIM_SUM,
                true,
                tables);
    }

    @Test
    void aNegativeTermHasNoRoot() {
        assertThatThrownBy(() -> check(STEP, claim("isqrt(-1 - n) == 0", "n"))).isInstanceOf(Stop.class);
    }

    @Test
    void anEmptyRangeGivesTheExponent0() {
        assertThatThrownBy(() -> check(STEP, claim("n > 2 or 2^len([i for i in 4..n]) == 0", "n")))
                .isInstanceOf(Stop.class);
    }

    @Test
    void aCountOfManyHeapsFollowsAnOuterVariable() {
        assertThat(check(STEP, answer("sum(losing_tuples(1, [h(n), h(1)]) for n in 0..1000)", "501")))
                .hasSize(1);
    }

    @Test
    void aBinomialWithANegativeCountHasARemainder() {
        assertThat(check(STEP, answer("(binomial(5, -1) + 2^(10^9)) % 7", "2"))).hasSize(1);
    }

    @Test
    void aLostPositionHasNoWinningMoveUnderBlocking() {
        assertThat(check(
                        "game h(n) blocking 1 move h(n - t) for t in 1..4",
                        answer("[winning_moves(h(n)) for n in 0..7]", "[0, 0, 2, 2, 2, 0, 0, 2]")))
                .hasSize(1);
    }

    @Test
    void legalityStopsAtTheFirstIllegalPart() {
        assertThat(check("game h(n) where 6 / n >= 0 move h(n - 3) + h(n - 1)", answer("grundy(h(1))", "0")))
                .hasSize(1);
    }

    @Test
    void anErrorThatIsNeverAskedAboutRefutesNothing() {
        assertThatThrownBy(() -> check(
                        "game h(n) move h(n - 1) if 6 / (n - 50) != 99", claim("n > 10 or grundy(h(n)) == n % 2", "n")))
                .isInstanceOf(Undecided.class);
    }

    @Test
    void valuesThatCancelNeedALawForAllHeaps() {
        assertThatThrownBy(() -> check("game h(n) move h(n + 1)", claim("losing(h(n) + h(n))", "n")))
                .isInstanceOf(Undecided.class);
    }

    @Test
    void aWinDoesNotHideInALet() {
        assertThatThrownBy(() -> check("let w = win game h(n) move w if n == 1", answer("losing(h(1) + h(1))", "true")))
                .isInstanceOf(Undecided.class);
    }

    @Test
    void whatIsPrintedReadsAsItWasChecked() {
        for (Stated stated : List.of(
                answer("10", "1nothing"),
                claim("losing(h(-1))"),
                new Stated.Answer("N + 2", Map.of("N", "3"), "N + len(\"\")", List.of()))) {
            assertThatThrownBy(() -> check("let N = 5 " + STEP, stated)).isInstanceOf(Refuted.class);
        }
    }

    @Test
    void anExponentStandsOnlyForPowers() {
        assertThatThrownBy(() -> check(STEP, claim("n < 8 or any((n % 2^k) * n == 7 for k in 0..n)", "n")))
                .isInstanceOf(Stop.class);
    }

    @Test
    void anInnerRangeWithoutAnEndIsNotCutShort() {
        String question = "any(a > 500 and (a / 50000 xor b / 50000) == 4 for a in 0..100000, b in a..)";
        assertThat(check(STEP, answer(question, "true"))).hasSize(1);
    }

    @Test
    void aRemainderKeepsAFilterThatALawLeavesOpen() {
        Stated.Machine even = new Stated.Machine(
                H, List.of(List.of(1, 0)), List.of(List.of(1, 2), List.of(1, 1), List.of(2, 2)), List.of(0, 1));
        Stated law = new Stated.Digits("base 2", false, false, Map.of(), BigInteger.ZERO, List.of(even));
        Stated answer = answer("(2^(10^9) + sum(1 for n in 0..5 if grundy(h(n)) == 2)) % 7", "2");
        assertThat(check(STEP, law, answer)).hasSize(2);
    }

    @Test
    void aCycleMustPassThroughALoopyGame() {
        String rules =
                "game w(n) move w(n - 1) move w(n + 1) if 0 < n < 5 game l(n) loopy move u(n) game u(n) move l(n)";
        assertThatThrownBy(() -> check(rules, answer("drawn(w(3))", "true"))).isInstanceOf(Refuted.class);
        assertThat(check(rules, answer("drawn(u(3))", "true"))).hasSize(1);
    }

    @Test
    void aLawGivesABlockingGameNoGrundyValue() {
        Stated.Machine all = new Stated.Machine(H, List.of(List.of(1, 0)), List.of(List.of(0, 0)), List.of(0));
        Stated law = new Stated.Digits("base 2", false, false, Map.of(), BigInteger.ZERO, List.of(all));
        String rules = "game h(n) blocking 1 move h(n - 1)";
        assertThat(check(rules, law, answer("losing(h(1))", "true"))).hasSize(2);
        assertThatThrownBy(() -> check(rules, law, answer("grundy(h(1))", "0"))).isInstanceOf(Undecided.class);
    }

    @Test
    void aTextIsABoardOfOneRowWhereverItsLetIsRead() {
        String put = "let put(a, i, x, b[][]) = replace(a, i, if len(b) == 2 then x else 0) "
                + "game h(a[]) move h(put(a, i, x, \"ab\")) for i in 0..len(a) - 1, x in 0..a[i] - 1";
        assertThatThrownBy(() -> check(put, nimSum(List.of(List.of(0, 1, 0))))).isInstanceOf(Refuted.class);
        assertThat(check(put, nimSum(List.of(List.of(1, 0, 0, 1))))).hasSize(1);
        String rows = "let rows(b[][]) = len(b) let huge(b[][]) = 2^(10^9) + len(b) " + STEP;
        assertThat(check(rows, answer("[huge(\"ab\") % 7, rows(\"\"), rows([]), rows(\"ab/\")]", "[3, 1, 0, 1]")))
                .hasSize(1);
    }

    @Test
    void aMoveThatHandsOverAWinRefutesNoListLaw() {
        String rules = NIM + " move h(a + [7, 7]) move win if any(x >= 7 for x in a)";
        assertThatThrownBy(() -> check(rules, nimSum(List.of(List.of(0, 1, 0)))))
                .isInstanceOf(Undecided.class);
    }

    @Test
    void aLimitOfTheCheckerRefutesNothing() {
        Stated.Origin longList = new Stated.Origin("h", Stated.Role.WRITTEN, List.of(65), List.of(), 0);
        Stated.Machine even = new Stated.Machine(
                H, List.of(List.of(1, 0)), List.of(List.of(1, 2), List.of(1, 1), List.of(2, 2)), List.of(0, 1));
        Map.of(
                        new Stated.ListSummary(
                                        H,
                                        List.of(),
                                        new Stated.Reading(false, false, 0, 0, false, 65, false),
                                        Stated.Kind.NIM_SUM,
                                        true,
                                        Collections.nCopies(65, List.of(0, 1, 0))),
                                NIM,
                        new Stated.Rows(List.of(new Stated.Row(
                                        longList, 0, Collections.nCopies(64, BigInteger.ZERO), 0, 0, 0, List.of(0)))),
                                NIM,
                        new Stated.Parametric(
                                        0,
                                        List.of(),
                                        17,
                                        new Stated.Digits(
                                                "base 2", false, false, Map.of(), BigInteger.ZERO, List.of(even))),
                                STEP,
                        new Stated.Quotient(
                                        List.of(Collections.nCopies(4097, 0)),
                                        List.of(),
                                        1,
                                        BigInteger.ZERO,
                                        List.of()),
                                STEP)
                .forEach((stated, rules) ->
                        assertThatThrownBy(() -> check(rules, stated)).isInstanceOf(Undecided.class));
    }

    private static Stated row(int period, Integer... values) {
        return new Stated.Rows(List.of(new Stated.Row(H, 0, List.of(), 0, period, 0, List.of(values))));
    }

    private static Stated answer(String question, String answer) {
        return new Stated.Answer(question, Map.of(), answer, List.of());
    }

    private static Stated claim(String claim, String... names) {
        return new Stated.Claim(claim, Map.of(), List.of(names), true, List.of(), false, List.of());
    }

    private static List<String> check(String rules, Stated... stated) {
        return new Checker(CertificateFile.of(rules, Map.of(), false, List.of(stated)), 1, steps -> {}).all();
    }
}
