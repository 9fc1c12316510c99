package grundy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.board.Board;
import grundy.board.BoardGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class BoardsTest {
    private static final Options AUTO = Options.defaults();
    private static final Options PLAIN = AUTO.withStrategy(Strategy.PLAIN);

    /** Takes any of some sets of cells, with no parts, symmetry or order of moves. */
    private record Covering(long cells, List<long[]> moves) implements BoardGame<Long> {
        @Override
        public String name() {
            return "covering";
        }

        @Override
        public List<Board<Long>> boards() {
            return List.of(Board.of("start", "n", n -> cells));
        }

        /** A move is the cells that it needs, and those that it takes. */
        @Override
        public void options(Long free, Consumer<Long> option) {
            moves.stream().filter(move -> (move[0] & ~free) == 0).forEach(move -> option.accept(free & ~move[1]));
        }

        @Override
        public long[] canonical(Long free) {
            return new long[] {free};
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/tables/boards.tsv", delimiter = '\t')
    void valuesMatchTheTable(String family, String size, String value, String bites, @TempDir Path folder)
            throws IOException {
        Grundy game = family.equals("queens")
                ? onGraph(folder, queens(Integer.parseInt(size)), AUTO)
                : Grundy.open(family.matches("cram|chomp") ? family : "node-kayles", AUTO);
        String board = family.equals("queens") ? "graph(1)" : family + "(" + size + ")";
        assertThat(game.eval("grundy(" + board + ")")).hasToString(value);
        if (family.equals("chomp")) {
            assertThat(game.moves(board, 9).listed().stream()
                            .map(move -> move.name().orElseThrow().replaceAll("[a-z ]", "")))
                    .containsExactlyInAnyOrder(bites.split("(?<=\\))"));
        }
    }

    private static String queens(int side) {
        StringBuilder edges = new StringBuilder();
        for (int a = 0; a < side * side; a++) {
            edges.append(a + "\n");
            for (int b = 0; b < a; b++) {
                int rows = a / side - b / side;
                int cols = Math.abs(a % side - b % side);
                edges.append(rows == 0 || cols == 0 || rows == cols ? a + " " + b + "\n" : "");
            }
        }
        return edges.toString();
    }

    @Property(tries = 60, seed = "64")
    void nodeKaylesAgreesWithASearchThatKnowsNoSymmetry(@ForAll long seed, Tally tally) throws IOException {
        Random random = new Random(seed);
        int order = 4 + random.nextInt(13);
        int offsets = random.nextInt(1 << 5);
        int kind = random.nextInt(3);
        // Isolated vertices in pairs cancel, and make the graph need two words.
        StringBuilder edges = new StringBuilder();
        IntStream.range(0, random.nextBoolean() ? 0 : 56).forEach(spare -> edges.append("x" + spare + "\n"));
        long[] around = LongStream.range(0, order).map(vertex -> 1L << vertex).toArray();
        for (int a = 0; a < order; a++) {
            edges.append(a + "\n");
            for (int b = 0; b < a; b++) {
                int distance = kind == 1 ? a - b : Math.min(a - b, order - a + b);
                if (kind == 0 ? random.nextInt(4) == 0 : (offsets >> distance & 1) != 0) {
                    edges.append(a + " " + b + "\n");
                    around[a] |= 1L << b;
                    around[b] |= 1L << a;
                }
            }
        }
        List<long[]> moves = IntStream.range(0, order)
                .mapToObj(vertex -> new long[] {1L << vertex, around[vertex]})
                .toList();
        Path folder = Files.createTempDirectory("graph");
        try {
            assertThat(onGraph(folder, edges.toString(), AUTO).eval("grundy(graph(1))"))
                    .hasToString(Grundy.of(new Covering((1L << order) - 1, moves), PLAIN)
                            .eval("grundy(start(0))")
                            .toString());
        } finally {
            Files.delete(folder.resolve("graph.txt"));
            Files.delete(folder);
        }
        tally.count(true);
    }

    @ParameterizedTest
    @CsvSource({"3, 5", "4, 4", "2, 9", "9, 2", "5, 3", "1, 19", "17, 1"})
    void cramAgreesWithASearchThatKnowsNoSymmetry(int rows, int cols) {
        List<long[]> dominoes = new ArrayList<>();
        for (int cell = 0; cell < rows * cols; cell++) {
            long across = 3L << cell;
            long down = (1L << cols | 1) << cell;
            dominoes.addAll(
                    cell % cols + 1 < cols
                            ? List.of(new long[] {across, across}, new long[] {down, down})
                            : List.<long[]>of(new long[] {down, down}));
        }
        Covering naive = new Covering((1L << (rows * cols)) - 1, dominoes);
        String board = "cram(" + rows + ", " + cols + ")";
        for (boolean misere : List.of(false, true)) {
            String question = misere
                    ? "[genus(p) for p in [@]]"
                    : "[[grundy(p), winning_moves(p), winning_moves(3 * p)] for p in [@]]";
            assertThat(Grundy.open("cram", AUTO.withMisere(misere)).eval(question.replace("@", board)))
                    .hasToString(Grundy.of(naive, PLAIN.withMisere(misere))
                            .eval(question.replace("@", "start(0)"))
                            .toString());
        }
    }

    @Test
    void longStripsAreTheirOctalGames() {
        String values = "[grundy(@) for n in [63, 64, 65, 70, 130]]";
        assertThat(Grundy.open("cram", AUTO).eval(values.replace("@", "cram(1, n) + 2 * cram(n, 1)")))
                .hasToString(Grundy.open("0.07", AUTO)
                        .eval(values.replace("@", "heap(n)"))
                        .toString());
        assertThat(Grundy.open("cram", AUTO).eval(values.replace("@", "cram(n, 1)")))
                .hasToString(Grundy.open("0.07", AUTO)
                        .eval(values.replace("@", "heap(n)"))
                        .toString());
        assertThat(Grundy.open("node-kayles", AUTO).eval(values.replace("@", "path(n)")))
                .hasToString(Grundy.open("0.137", AUTO)
                        .eval(values.replace("@", "heap(n)"))
                        .toString());
    }

    @Test
    void aFullTableOnlyCostsTime() {
        Answer answer = Grundy.open("cram", AUTO.withTableMegabytes(1))
                .eval("[grundy(cram(r, c)) for [r, c] in [[3, 11], [3, 12], [4, 7], [5, 6]]]");
        assertThat(answer).hasToString("[0, 1, 3, 2]");
        assertThat(answer.reasons().get(0)).contains("full table");
    }

    @Test
    void faultsInAGameAreBadInput() {
        Covering endless = new Covering(1, List.<long[]>of(new long[] {1, 0}));
        assertThatThrownBy(() -> Grundy.of(endless, AUTO).eval("losing(start(0))"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("need not end");
        Covering failing = new Covering(1, List.<long[]>of(new long[0]));
        assertThatThrownBy(() -> Grundy.of(failing, AUTO).eval("losing(start(0))"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("ArrayIndexOutOfBounds", "BoardsTest.java");
        assertThatThrownBy(() -> Grundy.open("node-kayles", AUTO).eval("losing(cycle(2))"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("at least 3");
        assertThatThrownBy(() -> Grundy.open("cram", AUTO).eval("sum(grundy(cram(2, n)) for n in 0..10^18)"))
                .isInstanceOf(NoAnswerException.class);
    }

    private static Grundy onGraph(Path folder, String text, Options options) throws IOException {
        return Grundy.open("node-kayles", options.withGraphs(Files.writeString(folder.resolve("graph.txt"), text)));
    }

    /** These are long enough for helpers to join, also with a table that forgets. */
    @ParameterizedTest
    @CsvSource({
        "cram, 'cram(5, 8)', 1000",
        "cram, 'cram(3, 13)', 1",
        "chomp, 'chomp(8, 13)', 1000",
        "node-kayles, 'grid(5, 9)', 1000"
    })
    void threadsChangeNothing(String game, String board, int megabytes) {
        Options options = AUTO.withTableMegabytes(megabytes);
        Answer alone = Grundy.open(game, options.withThreads(1)).eval("grundy(" + board + ")");
        Answer together = Grundy.open(game, options.withThreads(4)).eval("grundy(" + board + ")");

        assertThat(together.toString()).isEqualTo(alone.toString());
        assertThat(together.evidence()).isEqualTo(alone.evidence());
        assertThat(together.evidence().toString()).contains("more than");
    }
}
