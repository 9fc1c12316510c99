package grundy.internal.misere;

import grundy.internal.game.Evidence;
import grundy.internal.game.Position;
import grundy.internal.game.Standing;
import grundy.internal.game.Words;
import grundy.internal.language.Value.Piece;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import grundy.internal.work.Monitor;
import java.util.List;

/** Plays a sum as misere Nim, once it has seen that all positions which can follow its parts are tame. */
public final class TameMethod implements SumMethod {
    private final Meter meter;
    private final Parts parts;
    private final TameParts tame;
    private boolean used;

    public TameMethod(Monitor monitor) {
        this.meter = new Meter(monitor);
        this.parts = new Parts(meter);
        this.tame = new TameParts(parts, meter);
    }

    @Override
    public boolean isLosing(List<Piece> sum) {
        Tame total = Tame.NOTHING;
        for (Piece piece : sum) {
            Tame own = tame.ofPart(parts.number(Position.of(piece)));
            if (own == null) {
                throw new Declined(Position.of(piece) + " is wild, or a position after it is");
            }
            total = total.plus(own, piece.copies().integer());
        }
        used = true;
        return total.isLosing();
    }

    @Override
    public long ceiling() {
        return Meter.SEARCH_LIMIT;
    }

    @Override
    public String name() {
        return "table of tame parts";
    }

    @Override
    public Meter meter() {
        return meter;
    }

    @Override
    public List<Evidence> takeEvidence() {
        boolean wasUsed = used;
        used = false;
        return wasUsed
                ? List.of(new Evidence(
                        Standing.COMPUTED, "the parts are tame, as a table of " + progress() + " shows", ""))
                : List.of();
    }

    @Override
    public String progress() {
        return Words.count(parts.positions().size(), "position");
    }
}
