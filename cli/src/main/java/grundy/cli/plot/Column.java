package grundy.cli.plot;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One column of a table. Each entry is an integer or else a word, such as a boolean or a genus. */
final class Column {
    /** As many as there are colours to tell apart. The last stands for all the rest, if there are more. */
    static final int MOST_WORDS = 7;

    private static final int DIGITS_OF_LONG = 18;

    private final @Nullable BigInteger[] numbers;
    private final byte[] wordIndices;
    private final List<String> words = new ArrayList<>();
    private @Nullable BigInteger least;
    private @Nullable BigInteger greatest;

    Column(int size) {
        this.numbers = new BigInteger[size];
        this.wordIndices = new byte[size];
    }

    void set(int row, String entry) {
        BigInteger number = parse(entry);
        if (number == null) {
            wordIndices[row] = (byte) indexOf(entry);
            return;
        }
        numbers[row] = number;
        least = least == null ? number : least.min(number);
        greatest = greatest == null ? number : greatest.max(number);
    }

    boolean isNumber(int row) {
        return numbers[row] != null;
    }

    BigInteger number(int row) {
        return Objects.requireNonNull(numbers[row]);
    }

    String word(int row) {
        return words.get(wordIndices[row]);
    }

    /** In alphabetical order. Both booleans are there, even if only one occurs. */
    List<String> words() {
        boolean isTruth = words.contains("true") || words.contains("false");
        return isTruth ? List.of("false", "true") : words.stream().sorted().toList();
    }

    boolean hasNumbers() {
        return least != null;
    }

    /** Of the numbers, of which there must be one. */
    Interval interval() {
        return new Interval(Objects.requireNonNull(least), Objects.requireNonNull(greatest));
    }

    private int indexOf(String word) {
        if (!words.contains(word)) {
            if (words.size() == MOST_WORDS) {
                words.set(MOST_WORDS - 1, "other");
                return MOST_WORDS - 1;
            }
            words.add(word);
        }
        return words.indexOf(word);
    }

    private static @Nullable BigInteger parse(String entry) {
        for (int at = entry.startsWith("-") ? 1 : 0; at < entry.length(); at++) {
            if (entry.charAt(at) < '0' || entry.charAt(at) > '9') {
                return null;
            }
        }
        return entry.length() <= DIGITS_OF_LONG ? BigInteger.valueOf(Long.parseLong(entry)) : new BigInteger(entry);
    }
}
