package grundy.internal.game;

import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import grundy.internal.work.Monitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plain search, as one of the planner's methods. */
public final class PlainMethod implements Method {
    /** A line of play this long shows how fast the positions shrink. */
    private static final int TELLING_DEPTH = 1 << 17;

    private static final double LONGEST_LINE = 1 << 25;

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
            if (search.deepest() > shrunk * LONGEST_LINE) {
                throw new Declined("after " + search.deepest() + " moves in a row, the end of play was not in sight");
            }
        }
        return Offer.search(Meter.SEARCH_LIMIT, "there are too many moves");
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
        return wasUsed ? List.of(new Evidence(false, "the plain search evaluated " + progress(), "")) : List.of();
    }

    @Override
    public String progress() {
        return Words.count(search.positions(), "position");
    }
}
