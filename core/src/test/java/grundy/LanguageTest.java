package grundy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static final String RULES = """
            let twice(x) = x + x
            let fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2)
            let row(n) = if n == 0 then nothing else other(n)
            let other(n) = row(n - 1) + heap(n)
            let climb(n) = climb(n + 1)
            let same(n) = same(n)
            let gcd(a, b) = 99
            let power(k) = 3 ** k + 1
            let depth(n) = if n == 0 then 0 else 1 + depth(n - 1)
            game heap(n) where n != 4
              move heap(x) for x in 0..n-1
            """;

    private static Answer eval(String expression) {
        return Grundy.parse("rules", RULES, Options.defaults()).eval(expression);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            1_000_000 + 1e18                       => 1000000000001000000
            [-7 / 2, 7 // -2, -7 % 2, 7 % -2]      => [-4, -4, 1, -1]
            [-2**2, 0**0, 2**3**2, (-1)^5, 10^1]   => [-4, 1, 512, -1, 10]
            [1 | 2 xor 3 & 4, 1 << 2 + 1, -5 >> 1] => [3, 8, -3]
            [-1 & 255, -6 xor 3, 5 >> 2^70]        => [255, -7, 0]
            [1 < 2 <= 2, 3 > 2 > 2, not 1 == 2]    => [true, false, true]
            1 > 2 > 1 / 0 or true or 1 / 0 == 0    => true
            any(6 / n == 3 for n in [2, 0])        => true
            [2 in {3, 2}, 2 not in [2], 5 in 1..4] => [true, false, false]
            {3, 1, 1 + 2}                          => [1, 3]
            [x for x in 3..1]                      => []
            [x for x in 1..2, x in x..3]           => [1, 2, 3, 2, 3]
            [a - b for [a, b] in [[5, 1], [2, 3]]] => [4, -1]
            [y for x in 1..3, y = x * x if y != 4] => [1, 9]
            [5, 6, 7][1..2] + [8][0..-1]           => [6, 7]
            [mex([0, 1, 3]), xor([1, 2, 7])]       => [2, 4]
            [min(4, 2, 3), max(n for n in 1..4)]   => [2, 4]
            divisors(36) + prime_factors(360)      => [1, 2, 3, 4, 6, 9, 12, 18, 36, 2, 2, 2, 3, 3, 5]
            prime_factors(2^67 - 1)                => [193707721, 761838257287]
            [is_prime(2^61 - 1), is_prime(3215031751), is_prime(1)] => [true, false, false]
            [isqrt(10^60 - 1) == 10^30 - 1, isqrt(2^62) == 2^31] => [true, true]
            all(isqrt(k * k - 1) == k - 1 for k in 2^26-999..2^26+999) => true
            digits(0) + digits(120) + digits(5, 2) => [0, 1, 2, 0, 1, 0, 1]
            replace(sorted([3, 1, 2]), 0, 9)       => [9, 2, 3]
            [popcount(255), bit_length(256), len([])] => [8, 9, 0]
            gcd(4, 6)                              => 99
            [twice(2), grundy(twice(heap(3))), len(twice([1]))] => [4, 0, 2]
            fib(90)                                => 2880067194370816120
            depth(100000)                          => 100000
            row(3)                                 => heap(1) + heap(2) + heap(3)
            2 * (heap(1) + 3 * heap(2)) + 0 * heap(-1) => 2 * heap(1) + 6 * heap(2)
            sum(heap(n) for n in 1..0)             => nothing
            [legal(heap(4)), legal(heap(-1)), legal(nothing)] => [false, false, true]
            [grundy(heap(5)), winning_moves(3 * heap(5))] => [4, 3]
            power(10^18) % 1000                    => 2
            sum(2^(10^18 + k) for k in 0..2) % 7   => 0
            17 % 10 + 1                            => 8
            """)
    void evaluates(String expression, String value) {
        assertThat(eval(expression)).hasToString(value);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            sum(a ^ a for a in 1..2)     => Write '**' for a power, or 'xor'
            sum(a ^ 1 for a in 1..2)     => '^' is ambiguous
            3 ^ 5 ^ 6                    => '^' is ambiguous
            5 % 1e9+7                    => Write '5 % (1e9 + 7)' or '(5 % 1e9) + 7'
            1 + 5 % 10^9+7               => '%' binds more tightly
            {2, 2}                       => write a list: [2, 2]
            grundie(heap(1))             => Did you mean 'grundy'?
            heap(1, 2)                   => 'heap' takes 1 coordinate, but got 2
            heap(1) + 1                  => expected a position but this is an integer
            heap(1) * 2                  => Write '2 * heap(1)'
            heap(1) == heap(1)           => positions cannot be compared
            if 1 then 2 else 3           => expected a boolean
            1 + if true then 1 else 2    => needs parentheses
            true && false                => Write 'and'
            1.5                          => All numbers are integers
            2n                           => a product needs '*'
            count(n for n in 1..3)       => 'count' takes only clauses
            sum(n if n > 1 for n in 1..3) => the first clause is a 'for'
            sum(n for n in 3)            => A range is written like '1..3'
            count(for n in 1..3 if n = 1) => To compare, write '=='
            sum(k for k in range(1, 4))  => A range is written a..b
            sum(k for k in [1..3])       => with no brackets around it
            sum(k for k in (1, 2))       => A list is written [1, 2, 3]
            sum(k for k in 1..3 and k > 1) => with 'if', not with 'and'
            min(k for k in 1.. if k > 1) => A range needs an end
            7 mod 2                      => Write '%'
            7 \u2014 2                   => Write '-'
            (1                           => expected ')' but found the end
            1 % 0                        => division by zero
            2 ** -1                      => the exponent is negative
            1 << -1                      => the shift is negative
            -1 * heap(1)                 => the number of copies is negative
            isqrt(-1)                    => isqrt needs a number that is at least 0
            divisors(0)                  => divisors needs a number that is at least 1
            [1][1]                       => index 1 is out of range
            min(n for n in 1..0)         => the min of nothing
            [a for [a, b] in [[1]]]      => this pattern has 2 names
            grundy(2 * heap(4))          => heap(4) is not a legal position: it fails 'where n != 4'
            losing(heap(-1))             => a coordinate is negative
            same(1)                      => endless recursion
            """)
    void rejectsQuestion(String expression, String message) {
        assertThatThrownBy(() -> eval(expression))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            let a = 1 game a(n)                              => 'a' is defined twice
            game g(n, n)                                     => 'n' is named twice
            game g(n) move n - 1                             => expected a position
            game g(n) move g(n - 1) if losing(g(0))          => may not use the outcome
            let f(n) = grundy(g(n)) game g(n) where f(0) > 0 => may not use the outcome
            let unused(x) = x + misspelt                     => unknown name 'misspelt'
            let unused(x) = 1 + true                         => expected an integer
            let for = 1                                      => 'for' is a reserved word
            game g(n) mvoe g(n - 1)                          => Did you mean 'move'?
            game g(n) move g(n - 1) // take one              => A comment starts with '#'
            move g(1)                                        => belongs to no game
            let nest(x) = nest([x])                          => lists may be nested at most
            game g(n) move win + g(0)                        => the whole result of a move
            play normal                                      => expected 'misere'
            """)
    void rejectsRules(String rules, String message) {
        assertThatThrownBy(() -> Grundy.parse("rules", rules, Options.defaults()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            10^(10^18)           => too large
            1 << 2^40            => too large
            climb(0)             => may be endless
            is_prime(2^127 - 1)  => cannot prove
            sum(isqrt(n) for n in 0..10^18) => too many to take one by one
            [n for n in 0..10^18] => would be too long
            """)
    void refuses(String expression, String message) {
        assertThatThrownBy(() -> eval(expression))
                .isInstanceOf(NoAnswerException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anErrorShowsItsPlaceWhateverTheLineEnds() {
        assertThatThrownBy(() -> Grundy.parse(
                        "my.game", "\uFEFF# Nim\r\ngame heap(n)\r\n\tmove heep(n - 1)\r\n", Options.defaults()))
                .hasMessage("""
                        my.game:3:7: unknown name 'heep'
                             move heep(n - 1)
                                  ^^^^
                        Did you mean 'heap'?""");
    }

    @Test
    void aConstantCanBeSetButKeepsItsType() {
        String rules = "let K = 2 let L = K * 10";
        assertThat(Grundy.parse("rules", rules, Options.defaults().withConstant("K", "3 + 4"))
                        .eval("L"))
                .hasToString("70");
        assertThatThrownBy(() -> Grundy.parse("rules", rules, Options.defaults().withConstant("K", "true")))
                .hasMessageContaining("--set K:1:1: expected an integer");
        assertThatThrownBy(() -> Grundy.parse("rules", rules, Options.defaults().withConstant("k", "1")))
                .hasMessageContaining("Did you mean 'K'?");
    }

    @Test
    void rulesPastTheLimitsOnSizeAreRefused() {
        String games = IntStream.rangeClosed(0, 2000)
                .mapToObj(i -> "game g" + i + "(n) ")
                .collect(Collectors.joining());
        for (String rules :
                List.of(games, "let x = 1" + " + 1".repeat(100_001), "let x = " + "not ".repeat(100_001) + "true")) {
            assertThatThrownBy(() -> Grundy.parse("rules", rules, Options.defaults()))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("at most");
        }
    }

    @Test
    void letsThatEachCallTheNextTwiceAreCheckedAtOnce() {
        String lets = IntStream.range(0, 60)
                .mapToObj(i -> "let f%d(n) = f%d(n) + f%d(n) ".formatted(i, i + 1, i + 1))
                .collect(Collectors.joining());
        assertThat(Grundy.parse(
                                "rules",
                                lets + "let f60(n) = n game g(n) move nothing for t in [1] if t == f0(n)",
                                Options.defaults())
                        .games())
                .containsExactly("g");
    }
}
