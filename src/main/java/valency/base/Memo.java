package valency.base;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread-safe table of results, each computed once. A computation that throws is not kept. */
public final class Memo<K, V> {
  private final Map<K, Slot<V>> slots = new ConcurrentHashMap<>();

  public V get(K key, Supplier<V> computation) {
    return slots.computeIfAbsent(key, unused -> new Slot<>()).get(computation);
  }

  private static final class Slot<V> {
    private @Nullable V value;

    synchronized V get(Supplier<V> computation) {
      if (value == null) {
        value = computation.get();
      }
      return value;
    }
  }
}
