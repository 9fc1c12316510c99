package grundy.internal.search;

import grundy.board.Board;
import grundy.board.BoardGame;
import grundy.internal.game.Position;
import grundy.internal.language.External;
import grundy.internal.language.Game;
import grundy.internal.language.Value;
import grundy.internal.language.Value.Piece;
import grundy.internal.syntax.InputError;
import grundy.internal.syntax.Source;
import grundy.internal.syntax.Span;
import grundy.internal.work.Declined;
import grundy.internal.work.Meter;
import grundy.internal.work.OutOfBudget;
import grundy.internal.work.Refusal;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Shows a game that is written in Java to the rest of the engine. Each board is a game with coordinates. The parts that
 * moves leave are positions of one more game, numbered as they are met.
 */
public final class BoardRules<P> {
    private static final int STEPS_PER_PART = 400;
    private static final int MOST_PARTS = 1 << 23;

    final BoardGame<P> game;

    private final Source source;
    private final Map<String, External> boards = new LinkedHashMap<>();
    private final Map<External, Function<List<BigInteger>, P>> readers = new HashMap<>();
    private final Game partGame;
    private final List<P> parts = new ArrayList<>();
    private final Map<LongArrayList, Piece> pieces = new HashMap<>();

    /** The game's own code has thrown an exception that says so. */
    private static final class NoSuchPosition extends RuntimeException {
        NoSuchPosition(IllegalArgumentException cause) {
            super(Objects.requireNonNullElse(cause.getMessage(), "the game has no such board"), null, false, false);
        }
    }

    /** {@code lets} is text in the rule language. */
    public BoardRules(BoardGame<P> game, String lets) {
        this.game = game;
        for (Board<P> board : guarded(game::boards)) {
            boards.put(board.name(), new Family(at -> position(board, at)));
        }
        this.source = new Source(game.name(), declarations(game) + lets);
        Family numbered = new Family(at -> parts.get(at.get(0).intValueExact()));
        this.partGame = Game.external("part", new Span(source, 0, 0), List.of("number"), numbered);
    }

    /** What a rule file would say of the game. */
    public static String declarations(BoardGame<?> game) {
        StringBuilder text = new StringBuilder("# " + game.summary().replaceAll("\\s+", " ") + "\n");
        text.append("# Its moves are written in Java.\n");
        for (Board<?> board : game.boards()) {
            text.append("game " + board.name() + "(" + String.join(", ", board.parameters()) + ")\n");
        }
        return text.toString();
    }

    public Source source() {
        return source;
    }

    public Map<String, External> boards() {
        return boards;
    }

    P position(Position position) {
        return Objects.requireNonNull(readers.get(position.game().external()))
                .apply(position.piece().numbers());
    }

    /** Runs work that calls the game's code, and blames the game for any exception that is not the engine's. */
    <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputError | Refusal | Declined | OutOfBudget | NoSuchPosition ours) {
            throw ours;
        } catch (RuntimeException | LinkageError | AssertionError thrown) {
            String place = Arrays.stream(thrown.getStackTrace())
                    .filter(frame -> !frame.getClassName().matches("(java|jdk|grundy\\.internal\\.search)\\..*"))
                    .findFirst()
                    .map(frame -> ", in " + frame)
                    .orElse("");
            throw new InputError(null, "the code of " + game.getClass().getName() + " failed: " + thrown + place);
        }
    }

    private P position(Board<P> board, List<BigInteger> coordinates) {
        String name = coordinates.stream()
                .map(BigInteger::toString)
                .collect(Collectors.joining(", ", board.name() + "(", ")"));
        try {
            if (coordinates.stream().anyMatch(number -> number.bitLength() >= Integer.SIZE)) {
                throw new UnsupportedOperationException("a board's numbers must be below 2^31");
            }
            return board.position(
                    coordinates.stream().mapToInt(BigInteger::intValue).toArray());
        } catch (IllegalArgumentException illegal) {
            throw new NoSuchPosition(illegal);
        } catch (UnsupportedOperationException tooLarge) {
            throw new Refusal(name + " is out of reach: " + tooLarge.getMessage());
        }
    }

    /** The smallest part comes first. */
    private List<Piece> piecesOf(P position, Meter meter) {
        List<P> found = new ArrayList<>();
        game.split(position, found::add);
        found.sort(Comparator.comparingInt(game::size));
        meter.spend(STEPS_PER_PART * (1L + found.size()));
        List<Piece> sum = new ArrayList<>(found.size());
        for (P part : found) {
            sum.add(pieces.computeIfAbsent(LongArrayList.wrap(game.canonical(part)), absent -> {
                if (parts.size() >= MOST_PARTS) {
                    throw new Declined("it would hold more than 2^23 parts");
                }
                parts.add(part);
                return new Piece(partGame, List.of(Value.of(parts.size() - 1L)), Value.Int.ONE);
            }));
        }
        return sum;
    }

    private final class Family implements External {
        private final Function<List<BigInteger>, P> reader;

        Family(Function<List<BigInteger>, P> reader) {
            this.reader = reader;
            readers.put(this, reader);
        }

        @Override
        public @Nullable String fault(List<BigInteger> coordinates) {
            try {
                guarded(() -> reader.apply(coordinates));
                return null;
            } catch (NoSuchPosition illegal) {
                return illegal.getMessage();
            }
        }

        @Override
        public void forEachOption(List<BigInteger> coordinates, Meter meter, Consumer<List<Piece>> action) {
            List<List<Piece>> sums = new ArrayList<>();
            guarded(() -> {
                game.options(reader.apply(coordinates), option -> sums.add(piecesOf(option, meter)));
                return sums;
            });
            sums.forEach(action);
        }

        @Override
        public List<NamedMove> namedMoves(List<BigInteger> coordinates, Meter meter) {
            return guarded(() -> {
                P position = reader.apply(coordinates);
                List<NamedMove> moves = new ArrayList<>();
                game.options(
                        position,
                        option -> moves.add(new NamedMove(game.nameMove(position, option), piecesOf(option, meter))));
                return moves;
            });
        }
    }
}
