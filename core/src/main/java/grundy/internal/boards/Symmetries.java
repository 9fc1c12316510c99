package grundy.internal.boards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The maps under which a set of a graph's vertices spans the same subgraph: automorphisms, and a shift of all numbers
 * that keeps the edges, as along a strip.
 */
final class Symmetries {
    /** The number of automorphisms times the words in a set is kept below this, as each is tried on every part. */
    private static final int MOST_WORK = 256;

    private final Graph graph;
    private final List<int[]> automorphisms;
    private final int shift;

    /** For a graph of one word: by automorphism, byte and its bits, their image. */
    private final long[][] byBytes;

    /** By automorphism, the vertices on which it is no way to answer a move. */
    private final List<BitSet> unpaired = new ArrayList<>();

    Symmetries(Graph graph) {
        this.graph = graph;
        int words = Math.max(1, graph.words());
        this.automorphisms = Automorphisms.of(graph, Math.max(1, MOST_WORK / (words * words)));
        this.shift = IntStream.range(1, graph.order())
                .filter(this::keepsEdges)
                .findFirst()
                .orElse(1);
        this.byBytes = new long[words == 1 ? automorphisms.size() : 0][];
        Arrays.setAll(byBytes, index -> byBytes(automorphisms.get(index)));
        for (int[] image : automorphisms) {
            BitSet bad = new BitSet();
            for (int vertex = 0; vertex < image.length; vertex++) {
                bad.set(vertex, graph.areClose(vertex, image[vertex]) || image[image[vertex]] != vertex);
            }
            unpaired.add(bad);
        }
    }

    /** The least image of a set that is not empty. */
    long[] least(long[] set) {
        long[] least = shifted(set);
        for (long[] images : byBytes) {
            long image = 0;
            int offset = 0;
            for (long rest = set[0]; rest != 0; rest >>>= Byte.SIZE, offset += 1 << Byte.SIZE) {
                image |= images[offset + (int) (rest & 0xFF)];
            }
            int lowest = Long.numberOfTrailingZeros(image);
            least[0] = Math.min(least[0], lowest < shift ? image : image >>> (lowest - lowest % shift));
        }
        for (int[] automorphism : set.length > 1 ? automorphisms : List.<int[]>of()) {
            long[] image = shifted(image(set, automorphism));
            least = Arrays.compare(image, least) < 0 ? image : least;
        }
        return least;
    }

    /** Whether an automorphism pairs off the set's vertices so that no two of a pair are joined. */
    boolean pairsOff(long[] set) {
        BitSet vertices = BitSet.valueOf(set);
        for (int index = 0; index < automorphisms.size(); index++) {
            if (!unpaired.get(index).intersects(vertices) && Arrays.equals(image(set, automorphisms.get(index)), set)) {
                return true;
            }
        }
        return false;
    }

    private static long[] image(long[] set, int[] automorphism) {
        long[] image = new long[set.length];
        for (int vertex = Graph.next(set, 0); vertex >= 0; vertex = Graph.next(set, vertex + 1)) {
            image[automorphism[vertex] >> 6] |= 1L << automorphism[vertex];
        }
        return image;
    }

    private long[] shifted(long[] set) {
        int places = Graph.next(set, 0) / shift * shift;
        long[] moved = new long[set.length];
        for (int word = places >> 6; word < set.length; word++) {
            long carried = word + 1 < set.length && places % Long.SIZE > 0 ? set[word + 1] << -places : 0;
            moved[word - (places >> 6)] = set[word] >>> places | carried;
        }
        return moved;
    }

    private boolean keepsEdges(int step) {
        for (int a = 0; a + step < graph.order(); a++) {
            for (int b = a + 1; b + step < graph.order(); b++) {
                if (graph.areClose(a, b) != graph.areClose(a + step, b + step)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static long[] byBytes(int[] automorphism) {
        long[] images = new long[((automorphism.length + Byte.SIZE - 1) / Byte.SIZE) << Byte.SIZE];
        for (int entry = 0; entry < images.length; entry++) {
            int vertex = (entry >> Byte.SIZE) * Byte.SIZE + Integer.numberOfTrailingZeros(entry);
            if ((entry & 0xFF) != 0 && vertex < automorphism.length) {
                images[entry] = images[entry & (entry - 1)] | 1L << automorphism[vertex];
            }
        }
        return images;
    }
}
