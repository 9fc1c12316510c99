package grundy.internal.boards;

import grundy.board.Board;
import grundy.board.BoardGame;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Node Kayles: players take a vertex of a graph, and its neighbours go with it. */
public final class NodeKayles implements BoardGame<NodeKayles.Left>, OnGraphs {
    /** A graph of at most so many vertices has room for its number in the one word of a form. */
    private static final int PACKED = 48;

    private static final int MOST_KEPT = 64;

    private final List<Graph> given;

    /** Numbers outlast the graphs, which are large, so that the table stays of use. */
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();

    private final Map<Integer, Left> kept = new HashMap<>();

    /** A graph with what is worked out once for it. Its number is not 0. */
    private record Arena(Graph graph, int number, Symmetries symmetries) {}

    /** The vertices that are left. */
    public static final class Left {
        private final Arena arena;
        private final long[] vertices;

        /** In a position that a move has left, the vertex that it took. */
        private final int taken;

        private Left(Arena arena, long[] vertices, int taken) {
            this.arena = arena;
            this.vertices = vertices;
            this.taken = taken;
        }
    }

    /** The given graphs become {@code graph(1)} and so on. */
    public NodeKayles(List<Graph> given) {
        this.given = given;
    }

    @Override
    public BoardGame<Left> with(List<Graph> graphs) {
        return new NodeKayles(graphs);
    }

    @Override
    public String name() {
        return "node-kayles";
    }

    @Override
    public String summary() {
        return "Node Kayles: take a vertex of a graph, with its neighbours. --graph FILE gives graph(k).";
    }

    @Override
    public List<Board<Left>> boards() {
        return List.of(
                Board.of("path", "n", n -> whole(List.of(0, n), () -> Graph.path(n))),
                Board.of("cycle", "n", n -> whole(List.of(1, n), () -> Graph.cycle(n))),
                Board.of("grid", "rows", "cols", (r, c) -> whole(List.of(2, r, c), () -> Graph.grid(r, c))),
                Board.of("petersen", "n", n -> whole(List.of(3, n), () -> Graph.petersen(n))),
                Board.of("graph", "k", k -> whole(List.of(4, k), () -> given(k))));
    }

    private Graph given(int place) {
        if (place < 1 || place > given.size()) {
            throw new IllegalArgumentException(
                    given.isEmpty() ? "no file of graphs was given" : "the file's graphs go from 1 to " + given.size());
        }
        return given.get(place - 1);
    }

    private Left whole(List<Integer> board, Supplier<Graph> maker) {
        int number = numbers.computeIfAbsent(board, absent -> numbers.size() + 1);
        if (!kept.containsKey(number) && kept.size() >= MOST_KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(number, absent -> {
            Graph graph = maker.get();
            return new Left(new Arena(graph, number, new Symmetries(graph)), graph.allVertices(), -1);
        });
    }

    @Override
    public void options(Left position, Consumer<Left> option) {
        long[] vertices = position.vertices;
        for (int vertex = Graph.next(vertices, 0); vertex >= 0; vertex = Graph.next(vertices, vertex + 1)) {
            long[] around = position.arena.graph.around(vertex);
            long[] left = new long[vertices.length];
            for (int word = 0; word < left.length; word++) {
                left[word] = vertices[word] & ~around[word];
            }
            option.accept(new Left(position.arena, left, vertex));
        }
    }

    @Override
    public void split(Left position, Consumer<Left> part) {
        long[] rest = position.vertices.clone();
        long[] frontier = new long[rest.length];
        for (int first = Graph.next(rest, 0); first >= 0; first = Graph.next(rest, first)) {
            long[] component = new long[rest.length];
            for (int vertex = first; vertex >= 0; vertex = Graph.next(frontier, 0)) {
                long[] around = position.arena.graph.around(vertex);
                for (int word = 0; word < rest.length; word++) {
                    long reached = around[word] & rest[word];
                    frontier[word] |= reached;
                    component[word] |= reached;
                    rest[word] ^= reached;
                }
                frontier[vertex >> 6] &= ~(1L << vertex);
            }
            part.accept(new Left(position.arena, component, -1));
        }
    }

    /** A path is its length, in whichever graph it lies. */
    @Override
    public long[] canonical(Left part) {
        if (isPath(part)) {
            return new long[] {size(part)};
        }
        Arena arena = part.arena;
        long[] least = arena.symmetries.least(part.vertices);
        if (arena.graph.order() <= PACKED && arena.number < 1 << (Long.SIZE - PACKED)) {
            least[0] |= (long) arena.number << PACKED;
            return least;
        }
        long[] form = Arrays.copyOf(least, least.length + 1);
        form[least.length] = arena.number;
        return form;
    }

    private static boolean isPath(Left part) {
        long[] vertices = part.vertices;
        boolean hasEnd = false;
        for (int vertex = Graph.next(vertices, 0); vertex >= 0; vertex = Graph.next(vertices, vertex + 1)) {
            int degree = degree(part, vertex);
            if (degree > 2) {
                return false;
            }
            hasEnd |= degree < 2;
        }
        return hasEnd;
    }

    private static int degree(Left part, int vertex) {
        long[] around = part.arena.graph.around(vertex);
        int degree = -1;
        for (int word = 0; word < around.length; word++) {
            degree += Long.bitCount(around[word] & part.vertices[word]);
        }
        return degree;
    }

    @Override
    public int size(Left part) {
        int count = 0;
        for (long word : part.vertices) {
            count += Long.bitCount(word);
        }
        return count;
    }

    @Override
    public boolean isSurelyLost(Left part) {
        return size(part) % 2 == 0 && part.arena.symmetries.pairsOff(part.vertices);
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public String nameMove(Left position, Left option) {
        return "take vertex " + position.arena.graph.name(option.taken);
    }

    @Override
    public String draw(Left position) {
        StringJoiner left = new StringJoiner(", ", "vertices left: ", "").setEmptyValue("");
        BitSet.valueOf(position.vertices).stream().forEach(vertex -> left.add(position.arena.graph.name(vertex)));
        return left.toString();
    }
}
