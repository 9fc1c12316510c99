package grundy.internal.digit;

import grundy.internal.automata.Automaton;
import grundy.internal.game.Knowledge;
import grundy.internal.game.Position;
import grundy.internal.language.Game;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * An automaton over a game's coordinates. It accepts the losing positions or, if it {@code givesValues}, each legal
 * position with its Grundy value on one more track. It is a guess until {@link LawProof} has passed it.
 */
public record DigitLaw(Game game, Automaton automaton, boolean givesValues) implements Knowledge {
    @Override
    public BigInteger value(Position position) {
        if (!givesValues) {
            throw new IllegalStateException("this law knows only outcomes");
        }
        return Objects.requireNonNull(automaton.lastFor(coordinates(position)));
    }

    /** For a law that gives values: whether the coordinates are those of a legal position. */
    public boolean hasValue(Position position) {
        return automaton.lastFor(coordinates(position)) != null;
    }

    /** A value that is left out is read as 0. */
    @Override
    public boolean isLosing(Position position) {
        return automaton.accepts(coordinates(position));
    }

    /** Not counting the state from which nothing is accepted. */
    public int states() {
        return automaton.states() - (automaton.deadState() > 0 ? 1 : 0);
    }

    private List<BigInteger> coordinates(Position position) {
        List<BigInteger> coordinates = new ArrayList<>();
        for (int axis = 0; axis < game.arity(); axis++) {
            coordinates.add(position.coordinate(axis));
        }
        return coordinates;
    }
}
