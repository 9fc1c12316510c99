package grundy.internal.game;

import grundy.internal.language.Move;
import grundy.internal.work.Declined;
import grundy.internal.work.EndInDoubt;
import grundy.internal.work.Meter;
import grundy.internal.work.Monitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plain search, as one of the planner's methods. */
public final class PlainMethod implements Method {
    /** A line of play this long shows how fast the positions shrink. */
    private static final int TELLING_DEPTH = 1 << 17;

    private static final double LONGEST_LINE = 1 << 25;

    /** The options of a position with more moves than this would have too many in turn. */
    private static final double MOST_MOVES = 1 << 20;

    private final Meter meter;
    private final PlainSearch search;
    private final boolean alone;
    private @Nullable Position lastRoot;
    private boolean used;

    /** When it is not {@code alone}, it gives up within seconds on what looks hopeless. */
    public PlainMethod(Monitor monitor, boolean alone) {
        this.meter = new Meter(monitor);
        this.search = new PlainSearch(meter);
        this.alone = alone;
    }

    @Override
    public String name() {
        return "plain search";
    }

    @Override
    public Meter meter() {
        return meter;
    }

    @Override
    public @Nullable Knowledge recall(Need need) {
        boolean known = search.knows(need.position());
        used |= known;
        return known ? search : null;
    }

    @Override
    public Offer offer(Need need) {
        if (alone) {
            return Offer.search(Meter.WORK_LIMIT, "there are too many moves");
        }
        Position root = need.position();
        if (root.equals(lastRoot) && search.deepest() >= TELLING_DEPTH) {
            double shrunk = 1 - search.sizeAtDeepest() / root.size();
            if (shrunk < 0) {
                throw new EndInDoubt("the coordinates rose over " + search.deepest() + " moves in a row");
            }
            if (search.deepest() > shrunk * LONGEST_LINE) {
                throw new Declined("after " + search.deepest() + " moves in a row, the end of play was not in sight");
            }
        }
        for (Move move : root.game().writtenMoves()) {
            double moves = Sampler.moves(root, move, meter);
            if (moves > MOST_MOVES) {
                throw new Declined("it has " + Words.about(moves) + " moves");
            }
        }
        return Offer.search(Meter.SEARCH_LIMIT / 2, "there are too many moves");
    }

    @Override
    public Knowledge meet(Need need) {
        lastRoot = need.position();
        search.value(need.position());
        used = true;
        return search;
    }

    @Override
    public List<Evidence> takeEvidence() {
        boolean wasUsed = used;
        used = false;
        return wasUsed
                ? List.of(new Evidence(Standing.COMPUTED, "the plain search evaluated " + progress(), ""))
                : List.of();
    }

    @Override
    public String progress() {
        return Words.count(search.positions(), "position");
    }
}
