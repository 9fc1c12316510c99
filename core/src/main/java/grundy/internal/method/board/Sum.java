package grundy.internal.method.board;

import grundy.board.BoardGame;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position, as the XOR of the values that are known and the parts that are still open. It collects its parts. */
final class Sum<P> implements Consumer<P> {
    private static final int SHARES = 20;
    private static final int TIE_BITS = 26;

    private final BoardGame<P> game;
    int known;

    /** The first of the open parts. It is the largest once they have been looked up. */
    @Nullable
    Component<P> largest;

    /** Small sums go first. Ties are broken alike everywhere, so that more lines of play meet. */
    long rank;

    /** The values that the largest part is known not to have. */
    private int excluded;

    Sum(BoardGame<P> game) {
        this.game = game;
    }

    @Override
    public void accept(P part) {
        largest = new Component<>(part, game.canonical(part), largest);
    }

    /** Takes out the parts whose values are known, and puts the largest of the others first. */
    void lookUp(ValueTable table) {
        Component<P> open = null;
        int largestSize = 0;
        for (Component<P> part = largest, next; part != null; part = next) {
            next = part.next;
            int fact = table.get(part.form, part.hash);
            if (fact >= ValueTable.EXACT) {
                known ^= fact - ValueTable.EXACT;
            } else if (fact != ValueTable.NOTHING_KNOWN || !game.isSurelyLost(part.position)) {
                int size = game.size(part.position);
                if (open == null || size > largestSize) {
                    part.next = open;
                    open = part;
                    largestSize = size;
                    excluded = fact;
                } else {
                    part.next = open.next;
                    open.next = part;
                }
            }
        }
        largest = open;
        // Each value that is ruled out makes the wanted one likelier, and part of the work is done.
        int share = SHARES - (open == null || open.next != null ? 0 : Integer.bitCount(excluded));
        rank = (((long) largestSize * share) << TIE_BITS) | (open == null ? 0 : open.hash >>> -TIE_BITS);
    }

    /** False if the table had ruled the value out when it was asked. */
    boolean mayHave(int value) {
        int wanted = value ^ known;
        return largest == null || largest.next != null || wanted >= Integer.SIZE || (excluded >> wanted & 1) == 0;
    }

    /** Gives it the last rank if another thread is in its largest part, and returns whether that is news. */
    boolean putOff(Team team) {
        boolean isTaken = rank != Long.MAX_VALUE && largest != null && team.isClaimed(largest.hash);
        rank = isTaken ? Long.MAX_VALUE : rank;
        return isTaken;
    }
}
