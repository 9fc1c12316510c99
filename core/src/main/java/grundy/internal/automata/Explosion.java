package grundy.internal.automata;

import grundy.internal.work.Declined;

/** An automaton would be too large to hold. */
public final class Explosion extends Declined {
    Explosion(String reason) {
        super(reason);
    }
}
