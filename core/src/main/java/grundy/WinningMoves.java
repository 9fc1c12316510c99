package grundy;

import grundy.internal.language.Value;
import grundy.internal.plan.Findings;
import grundy.internal.plan.MoveList;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who wins a position, and how. Positions are written as in the rule language. */
public final class WinningMoves extends Result {
    private final MoveList list;

    /** A move that replaces one part of a sum. */
    public static final class Move {
        private final MoveList.Entry entry;

        private Move(MoveList.Entry entry) {
            this.entry = entry;
        }

        public String from() {
            return entry.from().times(Value.Int.ONE).toString();
        }

        /** On a board this is {@code POSITION after NAME}, as the language has no way to write it. */
        public String to() {
            return entry instanceof MoveList.Chosen chosen
                    ? chosen.to().toString()
                    : from() + " after " + name().orElseThrow();
        }

        /** For a move on a board, what a player would call it. */
        public Optional<String> name() {
            return entry instanceof MoveList.Named named ? Optional.of(named.name()) : Optional.empty();
        }

        /** The copies of the part, as in {@code 3 * nim(5)}. The move can be made in each, and counts for each. */
        public BigInteger copies() {
            return entry.from().copies().integer();
        }

        /** The values of the variables in the move's clauses, in their order. */
        public Map<String, String> choices() {
            Map<String, String> choices = new LinkedHashMap<>();
            if (entry instanceof MoveList.Chosen chosen) {
                chosen.choices().forEach((name, value) -> choices.put(name, value.toString()));
            }
            return Collections.unmodifiableMap(choices);
        }
    }

    WinningMoves(Findings<MoveList> findings) {
        super(findings);
        this.list = findings.result();
    }

    public String position() {
        return list.position().toString();
    }

    /** Whether the player to move wins. In misere play, one who has no move does. */
    public boolean isWinning() {
        return list.winning();
    }

    /** The number of all winning moves, listed or not. */
    public BigInteger count() {
        return list.count();
    }

    /** The first winning moves, in the order of the parts and then of the rules. */
    public List<Move> listed() {
        return list.first().stream().map(Move::new).toList();
    }
}
