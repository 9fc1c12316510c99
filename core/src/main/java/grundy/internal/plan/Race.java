package grundy.internal.plan;

import grundy.internal.base.Declined;
import grundy.internal.base.EndInDoubt;
import grundy.internal.base.Meter;
import grundy.internal.base.Unsuited;
import grundy.internal.method.Attempt;
import grundy.internal.method.Method;
import grundy.internal.method.Need;
import grundy.internal.method.Offer;
import grundy.internal.method.Unmet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the methods take turns at one need, in rounds that double. The cheapest that is sure to finish gets each whole
 * round, and those that may find a law get a limited share beside it. While none is sure, all get the same. So the
 * total stays within a small factor of the best choice, and no hopeless method can keep a sure one from its end.
 */
final class Race<T> {
    /** Each method's ceiling is its own. */
    static final long AS_OFFERED = -1;

    private static final long UNLIMITED = Long.MAX_VALUE / 4;
    private static final long MOST_READING = Meter.SEARCH_LIMIT / 4;

    /** Beyond the patience of a need, a law that has not shown itself is unlikely, and gets this fraction. */
    private static final int SHARE = 16;

    /** A sure method with no rival is asked again only when it has passed its estimate by this factor. */
    private static final int OVERRUN = 16;

    /** A search gets this fraction beside one that leads. */
    private static final int FOLLOWING = 64;

    /** Beside one that leads, a law gets whole rounds up to this. */
    private static final long LEADING_ROUNDS = 1 << 27;

    private final Scheduler scheduler;
    private final Need<T> need;
    private final Ledger ledger;
    private final long effort;
    private final List<Entrant> entrants = new ArrayList<>();

    private final class Entrant {
        final Method method;
        final Attempt<T> attempt;
        final Ledger.Account account;

        /** Null while it has not had the time to make one. */
        @Nullable
        Offer offer;

        Unmet.@Nullable Failure failure;

        Entrant(Method method, Attempt<T> attempt) {
            this.method = method;
            this.attempt = attempt;
            this.account = ledger.of(method);
        }

        void askOffer() {
            long started = System.nanoTime();
            long before = scheduler.turns.clock();
            try {
                offer = scheduler.turns.within(Math.min(ledger.round, MOST_READING - account.reading), attempt.offer());
                if (offer != null) {
                    scheduler.journal.offered(subject(), offer.total());
                } else if (ledger.round >= MOST_READING) {
                    fail("the rules take too long to read", Unmet.Cause.DECLINED, started);
                }
            } catch (Declined declined) {
                fail(declined, started);
            } finally {
                account.reading += offer == null ? scheduler.turns.clock() - before : 0;
            }
        }

        /** The budget is for all that it has spent on the topic. */
        @Nullable
        T play(Offer terms, long budget) {
            long usual = effort == AS_OFFERED ? account.settled + terms.ceiling() : effort;
            boolean isFull = usual >= Meter.SEARCH_LIMIT;
            long reach = Math.min(budget, usual + (isFull ? account.extra : 0));
            long steps = reach - account.spent;
            long started = System.nanoTime();
            try {
                T result = steps > 0 ? scheduler.play(method, attempt, account, steps) : null;
                if (result != null) {
                    ledger.favourite = method;
                    ledger.favouriteBudget = Math.min(budget, account.spent + terms.ceiling());
                    scheduler.journal.record(subject(), "succeeded", started);
                    return result;
                }
                String progress = method.progress().isEmpty() ? "" : " at " + method.progress();
                account.extra = steps > 0 ? method.extraSteps() : account.extra;
                if (reach >= usual + (isFull ? account.extra : 0)) {
                    fail(
                            terms.shortfall() + (progress.isEmpty() ? "" : "; stopped" + progress),
                            Unmet.Cause.OUT_OF_STEPS,
                            started);
                } else if (steps > 0) {
                    scheduler.journal.record(subject(), "paused" + progress, started);
                }
            } catch (Declined declined) {
                fail(declined, started);
            }
            return null;
        }

        void fail(Declined declined, long started) {
            fail(
                    declined.reason(),
                    declined instanceof EndInDoubt
                            ? Unmet.Cause.END_IN_DOUBT
                            : declined instanceof Unsuited ? Unmet.Cause.UNSUITED : Unmet.Cause.DECLINED,
                    started);
        }

        void fail(String reason, Unmet.Cause cause, long started) {
            failure = new Unmet.Failure(method.name(), reason, cause);
            offer = null;
            scheduler.journal.record(subject(), reason, started);
        }

        String subject() {
            return method.name() + " " + need.subject();
        }
    }

    Race(Scheduler scheduler, List<Method> methods, Need<T> need, Ledger ledger, long effort) {
        this.scheduler = scheduler;
        this.need = need;
        this.ledger = ledger;
        this.effort = Math.min(effort, UNLIMITED);
        for (Method method : methods) {
            Attempt<T> attempt = scheduler.attempt(method, need);
            if (attempt != null) {
                entrants.add(new Entrant(method, attempt));
            }
        }
    }

    T run() {
        for (; alive() > 0; ledger.nextRound()) {
            Entrant sure = cheapestSure();
            if (effort == AS_OFFERED) {
                scheduler.noteProspects(sure == null
                        && entrants.stream()
                                .allMatch(entrant -> entrant.offer == null || entrant.offer.role() == Offer.Role.LAW));
            }
            Offer terms = sure == null ? null : sure.offer;
            boolean isCheap = sure != null
                    && terms != null
                    && terms.role() != Offer.Role.WHOLE
                    && terms.total() <= (double) (ledger.round - sure.account.spent);
            T result = isCheap ? turn(Objects.requireNonNull(sure), sure) : null;
            for (int i = 0; result == null && i < entrants.size(); i++) {
                result = (isCheap && entrants.get(i) == sure) || waitsInReserve(i) ? null : turn(entrants.get(i), sure);
            }
            if (result != null) {
                return result;
            }
        }
        throw unmet();
    }

    Offer estimate() {
        Entrant sure = cheapestSure();
        for (;
                sure == null && entrants.stream().anyMatch(entrant -> entrant.failure == null && entrant.offer == null);
                sure = cheapestSure()) {
            ledger.nextRound();
        }
        return (sure != null ? Stream.of(sure) : entrants.stream())
                .map(entrant -> entrant.offer)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(this::unmet);
    }

    private @Nullable Entrant cheapestSure() {
        Entrant sure = null;
        double least = Offer.UNSURE;
        for (Entrant entrant : entrants) {
            if (entrant.failure == null && !hasReadEnough(entrant)) {
                entrant.askOffer();
            }
            if (entrant.offer != null && entrant.offer.isSure() && entrant.offer.total() <= least) {
                sure = entrant;
                least = entrant.offer.total();
            }
        }
        return sure;
    }

    /** Reading starts afresh in each round, and rounds double, so one more try could use up half of the allowance. */
    private boolean hasReadEnough(Entrant entrant) {
        for (Entrant other : entrants) {
            if (entrant.offer == null
                    && other.offer != null
                    && other.offer.isSure()
                    && 4 * entrant.account.reading > allowance(other, other.offer)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable T turn(Entrant entrant, @Nullable Entrant sure) {
        Offer terms = entrant.offer;
        long budget = terms == null ? 0 : budget(entrant, terms, sure);
        return terms == null || budget == 0 ? null : entrant.play(terms, budget);
    }

    private long budget(Entrant entrant, Offer terms, @Nullable Entrant sure) {
        boolean isWhole = terms.role() == Offer.Role.WHOLE;
        if (sure == null) {

            return isWhole || (alive() == 1 && !entrant.attempt.isRevised()) ? UNLIMITED : shareOfRound(entrant, terms);
        } else if (sure.offer == null) {
            // It has failed in this round, and the next will show who follows it.
            return 0;
        }
        long allowance = allowance(sure, sure.offer);
        if (entrant != sure) {
            long share = Math.min(ledger.round, allowance);
            return terms.role() == Offer.Role.LAW && terms.setup() <= (double) share ? share : 0;
        } else if (isWhole) {
            return ledger.round / 2 > allowance ? UNLIMITED : 0;
        }
        // A pause has a cost, which is only worth paying for another's turn.
        double overrun = OVERRUN * terms.total();
        for (Entrant other : entrants) {
            if (other != sure && other.offer != null && other.offer.isSure()) {
                overrun = Math.min(overrun, Math.max(2 * terms.total(), other.offer.total()));
            }
            if (other != sure
                    && other.failure == null
                    && (other.offer == null
                            || (other.offer.role() == Offer.Role.LAW && other.account.spent < allowance))) {
                return ledger.round;
            }
        }
        return Math.max(ledger.round, sure.account.spent + (long) overrun);
    }

    /** For each search for a law, beside a method that is sure. A sure sum is too quick for patience to pay. */
    private long allowance(Entrant sure, Offer terms) {
        long cost = Math.max((long) terms.total(), sure.account.spent);
        return Math.min(
                cost / 2,
                Math.min(
                        cost / SHARE + (terms.role() == Offer.Role.WHOLE ? 0 : need.patience()),
                        Meter.SEARCH_LIMIT / 2));
    }

    /** While no method is sure. It is the whole round, unless another search leads. */
    private long shareOfRound(Entrant entrant, Offer terms) {
        for (Entrant other : entrants) {
            if (other != entrant && other.offer != null && other.offer.role() == Offer.Role.LEADING) {
                return terms.role() == Offer.Role.LAW
                        ? Math.max(Math.min(ledger.round, LEADING_ROUNDS), ledger.round / 4)
                        : ledger.round / FOLLOWING;
            }
        }
        return ledger.round;
    }

    private boolean waitsInReserve(int index) {
        Entrant entrant = entrants.get(index);
        if (index == 0 || entrant.offer == null || entrant.offer.role() != Offer.Role.RESERVE) {
            return false;
        }
        Unmet.Failure before = entrants.get(index - 1).failure;
        if (before != null && before.cause() == Unmet.Cause.OUT_OF_STEPS) {
            entrant.fail("it reaches less than the " + before.method(), before.cause(), System.nanoTime());
        }
        return before == null;
    }

    private long alive() {
        return entrants.stream().filter(entrant -> entrant.failure == null).count();
    }

    private Unmet unmet() {
        return new Unmet(entrants.stream()
                .map(entrant -> entrant.failure)
                .filter(Objects::nonNull)
                .filter(failure -> failure.cause() != Unmet.Cause.UNSUITED)
                .toList());
    }
}
