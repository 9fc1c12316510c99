package grundy.internal.boards;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds some automorphisms of a graph by backtracking, within a fixed effort. Missing some only costs time. */
final class Automorphisms {
    private static final int EFFORT = 1 << 22;

    private final Graph graph;
    private final int most;

    /** The vertices breadth first, so that most have an earlier neighbour. */
    private final IntList order = new IntArrayList();

    private final int[] parents;
    private final int[] degrees;
    private final int[] image;
    private final BitSet taken = new BitSet();
    private final List<int[]> found = new ArrayList<>();
    private long effort;

    private Automorphisms(Graph graph, int most) {
        this.graph = graph;
        this.most = most;
        this.parents = new int[graph.order()];
        this.degrees = new int[graph.order()];
        this.image = new int[graph.order()];
        Arrays.setAll(degrees, vertex -> BitSet.valueOf(graph.around(vertex)).cardinality());
        BitSet seen = new BitSet();
        for (int next = 0; next < graph.order(); next++) {
            if (next == order.size()) {
                order.add(seen.nextClearBit(0));
                parents[order.getInt(next)] = -1;
                seen.set(order.getInt(next));
            }
            int parent = order.getInt(next);
            BitSet.valueOf(graph.around(parent)).stream()
                    .filter(vertex -> !seen.get(vertex))
                    .forEach(vertex -> {
                        seen.set(vertex);
                        parents[vertex] = parent;
                        order.add(vertex);
                    });
        }
    }

    /** Each gives the image of every vertex. The identity is not among them. */
    static List<int[]> of(Graph graph, int most) {
        Automorphisms search = new Automorphisms(graph, most);
        search.extend(0);
        return search.found;
    }

    private void extend(int placed) {
        if (placed == image.length) {
            if (IntStream.range(0, placed).anyMatch(vertex -> image[vertex] != vertex)) {
                found.add(image.clone());
            }
            return;
        }
        int vertex = order.getInt(placed);
        long[] candidates = parents[vertex] < 0 ? graph.allVertices() : graph.around(image[parents[vertex]]);
        for (int to = Graph.next(candidates, 0);
                to >= 0 && found.size() < most && effort < EFFORT;
                to = Graph.next(candidates, to + 1)) {
            effort++;
            if (!taken.get(to) && degrees[to] == degrees[vertex] && fits(vertex, to, placed)) {
                image[vertex] = to;
                taken.set(to);
                extend(placed + 1);
                taken.clear(to);
            }
        }
    }

    private boolean fits(int vertex, int to, int placed) {
        for (int i = placed - 1; i >= 0; i--, effort++) {
            int earlier = order.getInt(i);
            if (graph.areClose(vertex, earlier) != graph.areClose(to, image[earlier])) {
                return false;
            }
        }
        return true;
    }
}
