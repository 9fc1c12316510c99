package grundy.internal.plan;

import grundy.internal.game.Knowledge;
import grundy.internal.game.Method;
import grundy.internal.game.Need;
import grundy.internal.game.Offer;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import grundy.internal.work.OutOfBudget;
import grundy.internal.work.Refusal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Meets the needs that one question has of one game. The methods take turns under a budget that grows in rounds, so
 * the total stays within a constant factor of the cheapest. The budget counts all needs together: many cheap ones
 * lead to a law just as one dear one does.
 */
final class Ladder {
    static final long FIRST_ROUND = 1L << 28;
    static final int GROWTH = 4;

    /** The plain search goes first with this much, as it has nothing to set up. */
    private static final long GLANCE = 1L << 20;

    /** A search for a digit law often fails, so it gets this fraction of a round. */
    static final int DIGIT_SHARE = 4;

    private final Toolbox toolbox;
    private final Journal journal;
    private final List<Account> accounts = new ArrayList<>();
    private long round = FIRST_ROUND;
    private @Nullable Account favourite;
    private long favouriteBudget;

    /** One method's efforts on one need. */
    private static final class Try {
        final Account account;
        final long spentBefore;
        boolean exhaustive;

        @Nullable
        String failure;

        Try(Account account) {
            this.account = account;
            this.spentBefore = account.spent();
        }
    }

    Ladder(Toolbox toolbox, Journal journal) {
        this.toolbox = toolbox;
        this.journal = journal;
        toolbox.methods.forEach(method -> accounts.add(new Account(method)));
        if (toolbox.mode == Mode.CHEAPEST) {
            favourite = new Account(toolbox.plain);
            favouriteBudget = GLANCE;
        }
    }

    Knowledge meet(Need need) {
        Account last = favourite;
        Knowledge known = last == null ? null : last.method.recall(need);
        for (int i = 0; known == null && i < accounts.size(); i++) {
            known = accounts.get(i) == last ? null : accounts.get(i).method.recall(need);
        }
        if (known != null) {
            return known;
        }
        if (last != null) {
            try {
                return last.upTo(favouriteBudget, () -> last.method.meet(need));
            } catch (OutOfBudget | Declined gaveUp) {
                favourite = null;
            }
        }
        return climb(need);
    }

    private Knowledge climb(Need need) {
        List<Try> tries = new ArrayList<>();
        accounts.forEach(account -> tries.add(new Try(account)));
        while (tries.stream().anyMatch(attempt -> attempt.failure == null)) {
            boolean covered = false;
            for (Try attempt : tries) {
                // Once a method is sure to finish, only a law can still be cheaper.
                if (attempt.failure == null && (!covered || attempt.account.method == toolbox.digit)) {
                    Knowledge known = turn(attempt, need);
                    if (known != null) {
                        return known;
                    }
                    covered |= attempt.failure == null && attempt.exhaustive;
                }
            }
            round = Math.min(round * GROWTH, Long.MAX_VALUE / (2 * GROWTH));
        }
        StringBuilder message = new StringBuilder(
                need.law() ? "found no law for " + need.position().game() : "no method can reach " + need.position());
        tries.forEach(attempt -> message.append("\n  ")
                .append(attempt.account.method.name())
                .append(": ")
                .append(attempt.failure));
        throw new Refusal(message + "\n" + advice(toolbox.mode));
    }

    static String advice(Mode mode) {
        return switch (mode) {
            case CHEAPEST -> "A smaller question can be answered from a table, which needs no law.";
            case PLAIN -> "Without '--method plain', a table or a law may reach it.";
            case LAW -> "Without a law, small positions can still be computed.";
        };
    }

    private @Nullable Knowledge turn(Try attempt, Need need) {
        Account account = attempt.account;
        Method method = account.method;
        String subject = method.name() + " for " + need.position().game();
        long started = System.nanoTime();
        boolean searches = method == toolbox.digit;
        long budget = searches ? Math.min(round / DIGIT_SHARE, Meter.SEARCH_LIMIT) : round;
        Offer offer = new Offer(Meter.SEARCH_LIMIT, false, "the rules take too long to read");
        try {
            offer = account.upTo(Math.min(budget, attempt.spentBefore + offer.ceiling()), () -> method.offer(need));
            attempt.exhaustive = offer.exhaustive();
            Knowledge known =
                    account.upTo(Math.min(budget, attempt.spentBefore + offer.ceiling()), () -> method.meet(need));
            favourite = account;
            favouriteBudget = Math.min(budget, account.spent() + offer.ceiling());
            journal.record(subject, "succeeded", started);
            return known;
        } catch (OutOfBudget stopped) {
            if (budget >= (searches ? 0 : attempt.spentBefore) + offer.ceiling()) {
                attempt.failure = offer.shortfall() + "; stopped at " + method.progress();
            }
        } catch (Declined declined) {
            attempt.failure = declined.reason();
        }
        journal.record(subject, attempt.failure == null ? "paused at " + method.progress() : attempt.failure, started);
        return null;
    }
}
