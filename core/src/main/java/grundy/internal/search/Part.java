package grundy.internal.search;

import org.jspecify.annotations.Nullable;

/** A part with its canonical form, in a list of the parts of one sum. */
final class Part<P> {
    final P position;
    final long[] form;
    final long hash;

    @Nullable
    Part<P> next;

    Part(P position, long[] form, @Nullable Part<P> next) {
        this.position = position;
        this.form = form;
        this.hash = ValueTable.hash(form);
        this.next = next;
    }
}
