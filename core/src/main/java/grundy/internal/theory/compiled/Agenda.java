package grundy.internal.theory.compiled;

import grundy.internal.base.Declined;
import grundy.internal.rules.language.Position;
import grundy.internal.theory.EndlessPlay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The stack of positions that wait for their values, packed into one array. */
final class Agenda {
    private static final int MOST_WORDS = 1 << 28;

    private Grid[] grids;

    /** An entry is its coordinates, padded to one width, and then twice its game's index plus one if it was visited. */
    private int width;

    private int[] words = new int[64];
    private int size;

    Agenda() {
        this.grids = new Grid[0];
    }

    /** For an empty stack. */
    void use(Grid[] all) {
        this.grids = all;
        int arity = 0;
        for (Grid grid : grids) {
            arity = Math.max(arity, grid.wanted.length);
        }
        this.width = arity + 1;
    }

    int size() {
        return size;
    }

    /** Pushes the position at {@code grid.wanted}. */
    void want(Grid grid) {
        long[] at = grid.wanted;
        grid.include(at);
        if (grid.get(at) == Grid.OPEN) {
            List<Position> path = path();
            throw EndlessPlay.through(path.subList(path.indexOf(Position.of(grid.game, at)), path.size()));
        }
        if ((size + 1) * width > words.length) {
            if (words.length >= MOST_WORDS) {
                throw new Declined("its lines of play are too long for a table");
            }
            words = Arrays.copyOf(words, 2 * words.length + width);
        }
        for (int axis = 0; axis < at.length; axis++) {
            words[size * width + axis] = (int) at[axis];
        }

        words[++size * width - 1] = 2 * grid.game.index();
    }

    /** The grid of an entry; its coordinates go to {@code at}, under the game's index. */
    Grid read(int entry, long[][] at) {
        Grid grid = grids[words[(entry + 1) * width - 1] / 2];
        long[] coordinates = at[grid.game.index()];
        for (int axis = 0; axis < coordinates.length; axis++) {
            coordinates[axis] = words[entry * width + axis];
        }
        return grid;
    }

    /** Marks the top entry as visited, and returns whether this is the first time. */
    boolean visitTop() {
        boolean first = !wasVisited(size - 1);
        words[size * width - 1] |= 1;
        return first;
    }

    void pop() {
        size--;
    }

    /** Turns the entries from {@code first} on round if that puts those on top that are farther into play, as the others will need them. */
    void favourFar(int first) {
        if (first >= size) {
            return;
        }
        boolean rises = first > 0 && Math.min(sum(first), sum(size - 1)) > sum(first - 1);
        if (rises ? sum(first) <= sum(size - 1) : sum(first) >= sum(size - 1)) {
            return;
        }
        for (int low = first * width, high = (size - 1) * width; low < high; low += width, high -= width) {
            for (int i = 0; i < width; i++) {
                int word = words[low + i];
                words[low + i] = words[high + i];
                words[high + i] = word;
            }
        }
    }

    /** Empties the stack, and leaves no position open. */
    void abandon(long[][] at) {
        for (; size > 0; size--) {
            Grid grid = read(size - 1, at);
            if (grid.get(at[grid.game.index()]) == Grid.OPEN) {
                grid.set(at[grid.game.index()], Grid.UNKNOWN);
            }
        }
    }

    long[][] newCoordinates() {
        long[][] at = new long[grids.length][];
        for (Grid grid : grids) {
            at[grid.game.index()] = grid.wanted.clone();
        }
        return at;
    }

    private boolean wasVisited(int entry) {
        return (words[(entry + 1) * width - 1] & 1) != 0;
    }

    private long sum(int entry) {
        long sum = 0;
        for (int axis = 0; axis < grids[words[(entry + 1) * width - 1] / 2].wanted.length; axis++) {
            sum += words[entry * width + axis];
        }
        return sum;
    }

    private List<Position> path() {
        long[][] at = newCoordinates();
        List<Position> path = new ArrayList<>();
        for (int entry = 0; entry < size; entry++) {
            if (wasVisited(entry)) {
                Grid grid = read(entry, at);
                path.add(Position.of(grid.game, at[grid.game.index()]));
            }
        }
        return path;
    }
}
