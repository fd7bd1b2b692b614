package valency.base;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Costly results that outlive a run, each computed once. The least recently used give way, and
 * nobody waits for another thread's result beyond their own budget. A computation that throws is
 * not kept.
 */
public final class Cache<K, V> {
  private static final int MILLIS_BETWEEN_POLLS = 5;

  private final int capacity;
  private final Map<K, CompletableFuture<Optional<V>>> results =
      new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

  public Cache(int capacity) {
    this.capacity = capacity;
  }

  public V get(K key, Budget budget, Supplier<V> computation) {
    while (true) {
      CompletableFuture<Optional<V>> mine = new CompletableFuture<>();
      CompletableFuture<Optional<V>> first = claim(key, mine);
      if (first == mine) {
        return compute(key, mine, computation);
      }
      Optional<V> result = await(first, budget);
      if (result.isPresent()) {
        return result.get();
      }
    }
  }

  /** A finished result whose key passes the test. */
  public synchronized Optional<V> find(Predicate<K> test) {
    return results.entrySet().stream()
        .filter(entry -> test.test(entry.getKey()))
        .flatMap(entry -> entry.getValue().getNow(Optional.empty()).stream())
        .findFirst();
  }

  private synchronized CompletableFuture<Optional<V>> claim(
      K key, CompletableFuture<Optional<V>> mine) {
    CompletableFuture<Optional<V>> first = results.computeIfAbsent(key, unused -> mine);
    if (results.size() > capacity) {
      results.keySet().remove(results.keySet().iterator().next());
    }
    return first;
  }

  private V compute(K key, CompletableFuture<Optional<V>> mine, Supplier<V> computation) {
    try {
      V value = computation.get();
      mine.complete(Optional.of(value));
      return value;
    } finally {
      if (!mine.isDone()) {
        synchronized (this) {
          results.remove(key, mine);
        }
        mine.complete(Optional.empty());
      }
    }
  }

  private Optional<V> await(CompletableFuture<Optional<V>> result, Budget budget) {
    while (!result.isDone()) {
      budget.check();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_BETWEEN_POLLS));
    }
    return result.join();
  }
}
