package grundy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    @Test
    void readsAMoveAmongFarTooManyToList() {
        Match match = Grundy.open("nim", Options.defaults()).match("heap(10^18) + heap(5)");
        assertThat(match.best().orElseThrow()).hasToString("heap(1000000000000000000) -> heap(5)");
        assertThat(match.moves(2)).extracting(Move::to).containsExactly("heap(0)", "heap(1)");
        assertThat(match.play(match.read("heap(10^18) -> heap(10^17)")).position())
                .isEqualTo("heap(100000000000000000) + heap(5)");
        assertThat(match.play(match.read("heap(4) + heap(10^18)")).outcome()).isEqualTo(Outcome.WINNING);
        assertThat(match.play(match.read("heap(5)")).position()).isEqualTo("heap(5)");
        assertThatThrownBy(() -> match.read("heap(3)")).hasMessageContaining("Name the part");
        assertThatThrownBy(() -> match.read("heap(5) -> heap(6)"))
                .hasMessageContaining("no move in heap(5) leaves heap(6)");
        assertThatThrownBy(() -> match.read("heap(7) -> heap(6)")).hasMessageContaining("not one of the parts");
    }

    @Test
    void aBoardKeepsItsPlaceFromMoveToMove() {
        Match match = Grundy.open("cram", Options.defaults()).match("cram(2, 3)");
        Match next = match.play(match.read("1 2 2 2"));
        assertThat(next.picture()).containsExactly("   1 2 3", " 1 . # .", " 2 . # .");
        assertThat(next.position()).isEqualTo("cram(2, 3) after 1 move");
        assertThat(next.outcome()).isEqualTo(Outcome.LOSING);
        assertThat(next.moves(9))
                .extracting(move -> move.name().orElseThrow())
                .containsExactly("domino on (1, 1) and (2, 1)", "domino on (1, 3) and (2, 3)");
        assertThatThrownBy(() -> next.read("1 1 1 2")).hasMessageContaining("no legal move");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "kayles; heap(9) + heap(4); false",
                "kayles; heap(9) + heap(4); true",
                "chomp; chomp(3, 4); false",
                "node-kayles; petersen(5); true",
                "silver-dollar; coins([2, 5, 9]); false"
            })
    void theBestMovesKeepTheOutcomeToTheEnd(String game, String position, boolean misere) {
        Match match = Grundy.open(game, Options.defaults().withMisere(misere)).match(position);
        while (!match.isOver()) {
            Match next = match.play(match.read(match.best().orElseThrow().toString()));
            assertThat(next.outcome()).isNotEqualTo(match.outcome());
            match = next;
        }
        assertThat(match.outcome()).isEqualTo(misere ? Outcome.WINNING : Outcome.LOSING);
        assertThat(match.best()).isEmpty();
    }
}
