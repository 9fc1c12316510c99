package grundy.internal.method.board;

import grundy.internal.base.Meter;
import grundy.internal.base.Monitor;
import grundy.internal.base.Words;
import grundy.internal.law.Detail;
import grundy.internal.law.Tabulation;
import grundy.internal.law.ValueLaw;
import grundy.internal.method.Attempt;
import grundy.internal.method.Computation;
import grundy.internal.method.Need;
import grundy.internal.method.Offer;
import grundy.internal.rules.language.Knowledge;
import grundy.internal.rules.language.Position;
import java.math.BigInteger;

/** The search on boards, as a method. Its knowledge finds out again what the table has let go. */
public final class BoardMethod<P> extends Computation implements Knowledge {
    private final BoardRules<P> rules;
    private final ValueTable table;
    private final BoardSearch<P> search;
    private final Tabulation values = new Tabulation(this, position -> false);

    public BoardMethod(BoardRules<P> rules, long tableBytes, Monitor monitor) {
        super("board search", "the search went through %s", monitor);
        this.rules = rules;
        this.table = new ValueTable(Math.min(tableBytes, monitor.memory().bytes() / 2));
        this.search = new BoardSearch<>(rules.game, table, meter);
        meets(Need.Lookup.class, (need, laws) -> lookup(need));
    }

    private Attempt<ValueLaw> lookup(Need.Lookup need) {
        return Attempt.on(Offer.unsure(Offer.Role.WHOLE, Meter.WORK_LIMIT, "there are too many positions"), () -> {
            if (need.detail() == Detail.VALUE) {
                value(need.position());
            } else {
                isLosing(need.position());
            }
            return values;
        });
    }

    @Override
    public BigInteger value(Position position) {
        return BigInteger.valueOf(rules.guarded(() -> search.value(rules.position(position))));
    }

    @Override
    public boolean isLosing(Position position) {
        return has(position, BigInteger.ZERO);
    }

    @Override
    public boolean has(Position position, BigInteger value) {
        return value.compareTo(BigInteger.valueOf(ValueTable.EXACT)) < 0
                && rules.guarded(() -> search.has(rules.position(position), value.intValue()));
    }

    /** What is reported must not depend on threads. */
    @Override
    public String progress() {
        return search.wasLong() ? "more than " + BoardSearch.ALONE + " positions" : count();
    }

    @Override
    public String activity() {
        return "working on the " + name() + " (" + count() + ")";
    }

    private String count() {
        return Words.count(search.searched(), "position")
                + (table.forgotten() == 0 ? "" : ", with a full table of " + table.entries());
    }
}
