package grundy.internal.base;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Shares out work whose result does not depend on how it is shared. Meters are not safe to use inside a lane. */
public record Lanes(int count) {
    /** Below this many steps a second thread only takes the core from the JIT compiler. */
    private static final double WORTH_SHARING = 1 << 21;

    /** After so many steps in all the compiler is mostly done, and it only has to pay for waking a thread. */
    private static final long WARM = 1 << 27;

    private static final double WORTH_WAKING = 1 << 17;

    /** As many lanes as pay for about this many steps, in this many pieces. */
    public static Lanes forWork(double steps, int pieces, Monitor monitor) {
        int most = Math.min(
                pieces, Math.min(monitor.threads(), Runtime.getRuntime().availableProcessors()));
        return new Lanes(
                steps < (monitor.turns().clock() < WARM ? WORTH_SHARING : WORTH_WAKING) ? 1 : Math.max(1, most));
    }

    /** Runs the task once for each lane, side by side. */
    public <T> List<T> run(IntFunction<T> task) {
        return count == 1
                ? List.of(task.apply(0))
                : IntStream.range(0, count).parallel().mapToObj(task).toList();
    }

    /** The function's result for each key, in their order. */
    public <K, V> Map<K, V> map(Collection<K> keys, Function<K, V> function) {
        List<K> all = List.copyOf(keys);
        List<List<V>> shares = run(lane -> {
            List<V> share = new ArrayList<>();
            for (int i = lane; i < all.size(); i += count) {
                share.add(function.apply(all.get(i)));
            }
            return share;
        });
        Map<K, V> results = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            results.put(all.get(i), shares.get(i % count).get(i / count));
        }
        return results;
    }
}
