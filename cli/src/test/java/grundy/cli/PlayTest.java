package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    @Test
    void anIllegalMoveIsExplainedAndAMistakeCanBeTakenBack() {
        Run run = Run.withInput("""
                undo
                heap(3) -> heap(5)
                77
                heap(3) -> heap(2)
                undo
                hint
                heap(3) -> heap(1)
                1
                """, "play", "nim", "heap(1) + heap(3)");
        assertThat(run.code()).isZero();
        assertThat(run.err())
                .containsSubsequence("no move to take back", "no move in heap(3) leaves heap(5)", "from 1 to 4");
        assertThat(run.out())
                .containsSubsequence(
                        "I play   heap(2) -> heap(1)",
                        "Taken back.\n\nheap(1) + heap(3)\n",
                        "You can win, with: heap(3) -> heap(1)")
                .endsWith("I have no move. You win.\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "nim; heap(3) + heap(5) + heap(6); ; You have no move. I win.",
                "nim; heap(3) + heap(5) + heap(7); --second; You have no move. I win.",
                "nim; heap(2) + heap(2); --misere; I have no move. I win.",
                "nim; heap(1); --misere; I have no move. I win.",
                "nim; heap(0); --misere; You have no move. You win.",
                "nim; heap(0); --second; I have no move. You win.",
                "chomp; chomp(3, 4); --second; You have no move. I win.",
                "cram; cram(2, 4) + cram(2, 2); ; You have no move. I win."
            })
    void itWinsWhatCanBeWon(String game, String position, String flag, String end) {
        Run run = flag == null
                ? Run.withInput("1\n".repeat(20), "play", game, position)
                : Run.withInput("1\n".repeat(20), "play", game, position, flag);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).endsWith(end + "\n");
    }

    @Test
    void aNumberIsAVertexWhereVerticesAreNumbers() {
        Run run = Run.withInput("4\n", "play", "node-kayles", "path(7) + path(1)");
        assertThat(run.out()).contains("You play path(7): take vertex 4").doesNotContain("1) path");
    }

    @Test
    void drawsAndWinsAtOnceAreTold(@TempDir Path folder) throws IOException {
        String rules = Files.writeString(
                        folder.resolve("ring.game"), "game ring(n) loopy move ring(3 - n) if n > 0 move win if n == 0")
                .toString();
        assertThat(Run.withInput("hint\n1\n", "play", rules, "ring(1)").out())
                .containsSubsequence("keep the draw, with: ring(1) -> ring(2)", "I play   ring(2) -> ring(1)")
                .endsWith("Left as a draw.\n");
        assertThat(Run.withInput("1\n", "play", rules, "ring(1) + ring(0)").out())
                .endsWith("ring(0) -> win\nThat ends the game. I win.\n");
    }

    @Test
    void aBadStartIsBadInput() {
        assertThat(Run.of("play", "nim", "heap(-1)").code()).isEqualTo(2);
    }
}
