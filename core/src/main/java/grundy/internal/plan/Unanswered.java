package grundy.internal.plan;

import grundy.internal.work.Refusal;
import java.util.List;

/** A refusal, with the record of what was tried. */
public final class Unanswered extends Refusal {
    private final List<String> explanation;

    Unanswered(String reason, List<String> explanation) {
        super(reason);
        this.explanation = explanation;
    }

    public List<String> explanation() {
        return explanation;
    }
}
