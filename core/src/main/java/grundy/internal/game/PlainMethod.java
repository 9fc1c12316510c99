package grundy.internal.game;

import grundy.internal.work.Meter;
import grundy.internal.work.Monitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plain search, as one of the planner's methods. */
public final class PlainMethod implements Method {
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
        if (root.equals(lastRoot)) {
            Prospects.requireEndInSight(root, search.deepest(), search.sizeAtDeepest());
        }
        Prospects.requireFewMoves(root, meter);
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
