package grundy.internal.theory.compiled;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes games at random whose moves run along long ranges, in many spellings. A few have errors or cycles. */
final class RandomRanges {
    private final Random random;

    RandomRanges(long seed) {
        this.random = new Random(seed);
    }

    String heap() {
        return "let K = " + number(12, 40) + " let less(n, t) = n - t\ngame g(n)"
                + sometimes(4, " where " + oneOf("n % 7 != 3", "n != 50", "n > 2"))
                + lines(() -> oneOf(
                        "g("
                                + oneOf(
                                        "n - t",
                                        "less(n, t)",
                                        "n - 2 * t",
                                        "n - 3 * t + 1",
                                        "(n - t) / 2",
                                        "n - t * t",
                                        "n - t * (t + 1) / 2",
                                        "max(0, n - t) - 1")
                                + ") for t in " + amounts("n") + guard("t", "n"),
                        "g(x) for x in " + oneOf("0", "n / 3", "n - K", "n % 40", "isqrt(n)") + ".."
                                + oneOf("n - 1", "n / 2 - 1", "min(n - 1, 400 - n / 2)", "n - 1 - n % 9")
                                + guard("x", "n"),
                        "g(x) for t in 1..K, x = n - t" + guard("x", "t"),
                        "g(x) + " + oneOf("g(x / 2)", "g(n / 5)", "2 * g(3)", "k(n % 3)", "k(x)")
                                + " for x in n / 2 + 3..n - 1",
                        "(if x % 3 == 0 then " + oneOf("nothing", "k(x % 30)") + " else g(x)) for x in n - K..n - 1",
                        "g(n - i - t) for i in " + oneOf("0..2", "[1, 20]") + ", t in 1..K",
                        "g(i) + g(j) for i in n - 14..n - 1, j in " + oneOf("0..min(i, 3)", "i - 13..i"),
                        "g(n - t) for t in 1..K if "
                                + oneOf(
                                        "is_prime(t)",
                                        "popcount(t) == 2",
                                        "t in {1, 5, 13}",
                                        "2 ** (2 * t) % 5 == 1",
                                        "any(t == k * k for k in 1..t)",
                                        "all(n % k > 0 for k in 2..t)"),
                        "g(n - " + number(1, 5) + ")" + rarely("n")))
                + "game k(n) move k(x) for x in 0..n - 1\n";
    }

    /** Amounts from fixed sequences, of which some do not rise and some are cut short. */
    String subtractions() {
        return "game g(n)"
                + lines(() ->
                        "g(n - " + oneOf("k * k", "k * (k + 1) / 2", "k * k * k - 1 + k", "(k * k % 37) - 1", "3 * k")
                                + ") for k in " + number(1, 2) + ".."
                                + oneOf("isqrt(2 * n)", "n", "n", "isqrt(n) / 2", "20", "n % 30", "60 / (n % 500 + 1)")
                                + oneOf("", " if k * k <= n", " if is_prime(k)", " if k % 3 > 0"))
                + sometimes(3, "  move g(n - " + number(1, 9) + ")");
    }

    String twoHeaps() {
        String rules = "let K = " + number(12, 16) + "\ngame g(a, b)" + where();
        if (random.nextInt(5) == 0) {
            return rules
                    + lines(() -> "g(a - t, " + oneOf("2 * t", "t", "t + 1", "min(t, 20)") + ") for t in "
                            + oneOf("1..min(a, b)", "1..a if t != b", "b / 2 + 1..a", "1..b + 12"));
        }
        return rules + "\n  move " + oneOf("g(a, y) for y in 0..b - 1", "g(a, b - 1)", "g(a, b - t) for t in 1..K")
                + lines(() -> oneOf(
                        "g(a - t, b) for t in " + amounts("a") + guard("t", oneOf("a", "b")),
                        "g(a, b - t) for t in " + amounts("b") + guard("t", oneOf("a", "b")),
                        "g(a - " + oneOf("t", "t", "2 * t") + ", b - " + oneOf("t", "t", "3 * t", "t + 1")
                                + ") for t in " + amounts(oneOf("a", "b", "max(a, b)")) + guard("t", "a"),
                        "g(x, " + oneOf("min(b, x)", "b + x - a", "b % 3", "b / 2", "(x + b) % 5", "abs(b - x)")
                                + ") for x in 0..a - 1" + guard("x", "b"),
                        "g(a - 1, y) for y in " + oneOf("0..b", "b - K..b + 1", "b / 2..20") + guard("y", "a"),
                        "g(x, 0) + g(0, y) for x in 0..a - 1, y in b - 13..b - 1",
                        "g(a - " + number(1, 2) + ", b - " + number(0, 2) + ")" + rarely("a + b")));
    }

    String boxes() {
        return "game g(a, b)" + where()
                + lines(() -> oneOf(
                        "g(x, y) for x in " + oneOf("0", "a - 12") + "..a, y in " + oneOf("0", "b - 12", "x")
                                + "..b if "
                                + oneOf(
                                        "x < a or y < b",
                                        "x + y < a + b",
                                        "not (x == a and y == b)",
                                        "x != a",
                                        "x < a and (x + y) % 2 == 0"),
                        "g(a - i, b - j) for j in 0..b, i in 0..13 if "
                                + oneOf("i + j > 0", "i > 0 or j > 2", "i != j"),
                        "sum(g(" + oneOf("i, j", "i, j", "a - i, j") + ") for i in " + oneOf("a - s", "a / s", "1")
                                + "..a - 1, j in " + oneOf("b - s", "0", "b - 2") + "..b if i > 0"
                                + sometimes(3, " and j != 4") + ") for s in 1..4",
                        "sum(g(i, j) for i in a - s..a, j in b - " + oneOf("s", "2", "2 * s") + "..b if i < a or j < b)"
                                + sometimes(3, " + g(a / 2, b - 1)") + " for s in 0..3",
                        "2 * sum(g(a - 1, j) for j in 0..b if j != 3) + sum(g(i, b) for i in 0..a if i < a)",
                        "g(a - 1, b)" + rarely("a + b")));
    }

    String threeHeaps() {
        return "game g(a, b, c)" + sometimes(2, " where " + oneOf("a >= b", "b <= c and c != 5"))
                + lines(() -> oneOf(
                        "g(x, min(b, x), min(c, x)) for x in 0..a - 1",
                        "g(a - t, b - t, c" + oneOf("", " - t") + ") for t in 1..a",
                        "g(a, b - i * t, c - j * t) for [i, j] in [[1, 0], [0, 1], [1, 1]], t in 1..max(b, c)"))
                + "  move g(a, b, z) for z in 0..c - 1 move g(a - 1, b, c) move g(a, y, c) for y in 0..b - 1";
    }

    private String where() {
        return sometimes(3, " where " + oneOf("a <= b + 5", "a != b", "a > 0 and b > 0", "(a * b) % 11 != 7"));
    }

    private String amounts(String heap) {
        return oneOf(
                "1.." + heap,
                "1.." + heap,
                "1.." + heap + " / 2",
                "1..K",
                "3..K + 5",
                heap + " / 4 + 1.." + heap,
                "1..min(" + heap + ", 2 * K)",
                "1..3 * isqrt(" + heap + ")");
    }

    private String guard(String variable, String other) {
        return sometimes(
                2,
                " if "
                        + oneOf(
                                        "@ % 2 == 1",
                                        "@ != 7",
                                        "@ != # / 2",
                                        "(@ + #) % 3 != 0",
                                        "2 * @ < # + 9",
                                        "@ < 4 or @ > 9",
                                        "not (@ > 3 and @ < # - 14)",
                                        "# % 2 == 0",
                                        "@ & # != 1",
                                        "(if # > 20 then @ > 2 else @ != 5)")
                                .replace("@", variable)
                                .replace("#", other));
    }

    /** An error, a number too large for a long, or a cycle, at a few positions. */
    private String rarely(String size) {
        return sometimes(
                3,
                oneOf(
                                " for z in 1..30 if 1 / (z + # - 55) < 5",
                                " if 3 ** (# % 45) > 0",
                                " if # > 9 move @ for t in 0..20 if # == 27")
                        .replace("#", "(" + size + ")")
                        .replace("@", size.equals("n") ? "g(n - t)" : "g(a, b - t)"));
    }

    private String lines(Supplier<String> move) {
        return Stream.generate(move).limit(number(1, 3)).collect(Collectors.joining("\n  move ", "\n  move ", "\n"));
    }

    private int number(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    /** Moves by fixed amounts, written in many ways. One line in eight is only nearly one. */
    String rays(boolean inSpace) {
        String third = inSpace ? ", c" : "";
        StringBuilder rules = new StringBuilder("game g(a, b" + third + ")"
                + sometimes(
                        4,
                        oneOf(
                                " where (a * b + a) % 7 != 3",
                                " where a <= b + 3", " where a + b > 0", " where 99 / (a + b - 50) != 7"))
                + "\n");
        for (int moves = 1 + random.nextInt(4); moves > 0; moves--) {
            String line = random.nextInt(8) > 0
                    ? oneOf(
                            "g(x, b@) for x in 0..a-1",
                            "g(a, y@) for y in 0..b if y < b",
                            "g(a - t, b - t@) for t in 1..min(a, b)",
                            "g(a - t, b@) for t in 1..13",
                            "g(a, b - t@) for t in 1..min(b, 14)",
                            "g(a - t, b - t@) for t in 1..12",
                            "g(a - 2*t, b - 3*t@) for t in 1..min(a/2, b/3)",
                            "g(a, b - 2*t@) for t in 1..max(a, b)",
                            "g(a - t, b@) for t in 1..a if t % 2 == 1",
                            "g(a, y@) for y in 0..b-1 if (b - y) % 3 != 0",
                            "g(a - s, b - t@) for s in 1..a, t in 1..b if abs(s - t) < 3",
                            "g(a - s, b - t@) for s in 0..a, t in max(1, s - 1)..s + 1",
                            "g(x, b - a + x@) for x in 0..a-2",
                            "g(a - 1, b - t@) for t in 0..b",
                            "g(a - t, b - 1@) for t in 3..20",
                            "g(a - 1, b - 2@)",
                            "g(a - 2, b@) if a >= 2",
                            "g(a, b - t@) for t in 2..5",
                            "g(x, y@) for x in 0..a-1, y in 0..b if a - x == b - y")
                    : oneOf(
                            "g(x, b@) for x in 1..a-1",
                            "g(a - t, b@) for t in 1..a/2",
                            "g(a - t, b - t@) for t in 1..a-1",
                            "g(a, b - t@) for t in 1..a",
                            "g(x, b@) for x in 0..a-1 if x % 2 == 0",
                            "g(a - 1, b@) if b > 0",
                            "g(a - t, b@) for t in 1..a if t != 20",
                            "g(a - 1, b + 1@)",
                            "g(a, b - t@) for t in 0..b if b > 25",
                            "g(a - t, b@) for t in 1..max(b, 3)",
                            "g(a - t, b@) for t in 1..(a + 1) / 2 + 20");
            String down = line.contains(" t in") ? "t" : "1";
            rules.append("  move " + line.replace("@", inSpace ? oneOf(", c", ", c - " + down) : "") + "\n");
        }
        return rules + (inSpace ? sometimes(2, "  move g(a, b, z) for z in 0..c-1\n") : "");
    }

    /** Divisions by the variable, choices in the result, and inner ranges that are often empty. */
    String rewritten() {
        return "let K = 14\ngame g(a, b)" + where()
                + lines(() -> oneOf(
                        "g(a / k, b) for k in "
                                + oneOf(
                                        "2..a",
                                        "2..a + 5",
                                        "b..a + 2 if a / k < a",
                                        "-3..9 if a > 20",
                                        "3..a / 2",
                                        "2..3 * a if a / k % 3 != 1",
                                        "2..a if k != 5")
                                + oneOf("", " if a > 0"),
                        "g((a - 9) / k + 1, b - 1) for k in 1..b",
                        "g(a / k, b / k) for k in 2..a",
                        "g(a - t, b - 1) for t in " + oneOf("1..a", "-7..a / 2", "b..30") + " if "
                                + oneOf(
                                        "t % (b + 1) == 0",
                                        "0 == t % (b - 20)",
                                        "b == 0 or t % b == 0",
                                        "t % (1 + a % 4) == 0 and t != 6",
                                        "t % (a - 3) == 0",
                                        "t > 0 and b % t == 0"),
                        "g(a - "
                                + oneOf(
                                        "k^2",
                                        "k * (k + 1) / 2",
                                        "k**3 + 2",
                                        "k * k - k",
                                        "k * k + 3 * k",
                                        "(k * k + 1) / 7 - 1",
                                        "k * k + j",
                                        "k * (k - 3) - 3",
                                        "2 * k * k + b")
                                + ", b - " + oneOf("1", "j", "k * k") + ") for "
                                + oneOf(
                                        "j in 0..2, k in 1..a",
                                        "k in 1..40, j in 0..9",
                                        "k in 0..a, j in [1]",
                                        "k in -5..a, j in 1..1",
                                        "k in 1..a if 9 / (k - 30) < 5 for j in 1..2"),
                        "g(a / k, j) + g(0, a / k) for j in 0..b - 1, k in 2..a",
                        "g(a / i, b / j) for i in 2..a, j in 1..b",
                        "g((a + j) / k, b - 1) for k in 2..a, j in 0..2",
                        "g(a - t, "
                                + oneOf(
                                        "max(b, t)",
                                        "min(t, b + 1)",
                                        "if t < b then b - 1 else t",
                                        "max(2 * t - 30, b)",
                                        "min(max(t, b), 20)",
                                        "if t > 15 then 60 / (t - b) % 9 else b")
                                + ") for t in " + amounts(oneOf("a", "b + 9")) + guard("t", "b"),
                        "(if x > b then g(x, 0) else g(b - x, b - 1) + g(0, 0)) for x in 0..a - 1",
                        "g(a - s, b - t) for s in 0..a"
                                + oneOf(",", ",", " if 99 / (s - 25) != 4 for", " if s != 3 for") + " t in "
                                + oneOf("0..b", "s..b", "2 * s - 7..14", "0..min(b, 40 / (30 - s))")
                                + " if s + t > 0 and "
                                + oneOf("s + t <= 14", "3 * s + t < 20", "t > s + 2", "s - t > 12")));
    }

    /** Moves towards the far end of a board, along one axis or both. */
    String upwards() {
        String step = oneOf("b + t", "b + t", "b - t");
        return "let N = 2 * 5^2\ngame g(a, b) where a <= N and b <= "
                + oneOf("N", "N - a / 2", "N and (a * b) % 11 != 7")
                + lines(() -> oneOf(
                                "g(a + t, b) for t in 1..N" + guard("t", "b"),
                                "g(a + t, @) for t in 1..14",
                                "g(a + 1, b)",
                                "g(a + t * t, b) for t in 1..N",
                                "g(a + 2 * t, @) for t in 1..N - a",
                                "g(a + 1, b) if 9 / (a + b - 77) < 5"))
                        .replace("@", step)
                + "  move g(a + 1, b) move g(a, " + step + ") for t in 1..N\n";
    }

    /** Moves to divisors and cofactors, some of which read the heap in other ways too. */
    String divisors() {
        StringBuilder rules = new StringBuilder(
                "game g(n)" + oneOf(" where n > 0", " where n > 1", " where n > 0 and n % 7 != 3") + "\n");
        for (int moves = 1 + random.nextInt(2); moves > 0; moves--) {
            rules.append("  move "
                    + oneOf(
                            "g(d) for d in divisors(n) if d < n",
                            "g(d) for d in divisors(n) if n != d and d > 1",
                            "g(n / d) for d in divisors(n) if d > 1",
                            "g(n / d) for d in 2..n-1 if n % d == 0",
                            "g(d) for d in 1..n-1 if n % d == 0 and d % 3 != 0",
                            "g(d - 1) for d in divisors(n)",
                            "g(d / 2) + g(d / 3) for d in divisors(n + 1) if d <= n",
                            "g(n / d - 1) for d in divisors(n) if d != n",
                            "g(a) + g(b) for a in divisors(n), b in divisors(n) if a < n and b < n",
                            "g(a) + g(b) + g(c) for a in divisors(n) if a < n for b in divisors(n) if b < n for c in divisors(n) if c < n and c > 2",
                            "g(a) + g(n / b) for a in divisors(n), b in divisors(n) if a < n and b > 1",
                            "g(d) + g(n / d) for d in divisors(n) if 1 < d and d < n",
                            "g(n / d) for d in divisors(n) if d > 2",
                            "g(d) for d in divisors(n) if 2 * d < n",
                            "g(d + 1 / (d - 300)) for d in divisors(n) if d < n",
                            "g(x) for x in n / 2..n - 1 if n > 400")
                    + "\n");
        }
        return rules.toString();
    }

    private String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String sometimes(int oneIn, String text) {
        return random.nextInt(oneIn) == 0 ? text : "";
    }
}
