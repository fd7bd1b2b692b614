package valency.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CacheTest {
  private static final Budget TIME = Budget.unlimited();
  private final Cache<String, Integer> cache = new Cache<>(2);

  @Test
  void theLeastRecentlyUsedResultGivesWay() {
    cache.get("a", TIME, () -> 1);
    cache.get("b", TIME, () -> 2);
    assertThat(cache.get("a", TIME, () -> -1)).isEqualTo(1);
    cache.get("c", TIME, () -> 3);
    assertThat(cache.find("a"::equals)).contains(1);
    assertThat(cache.find("b"::equals)).isEmpty();
  }

  @Test
  void aFailureIsNotKept() {
    assertThatThrownBy(
            () ->
                cache.get(
                    "a",
                    TIME,
                    () -> {
                      throw new OutOfBudget("late");
                    }))
        .isInstanceOf(OutOfBudget.class);
    assertThat(cache.get("a", TIME, () -> 1)).isEqualTo(1);
  }

  @Test
  void waitingForAnotherThreadEndsWithTheBudget() {
    CompletableFuture<Integer> started = new CompletableFuture<>();
    CompletableFuture<Integer> result = new CompletableFuture<>();
    try (Workers workers = new Workers()) {
      Supplier<Integer> other =
          workers.start(
              () ->
                  cache.get(
                      "a",
                      TIME,
                      () -> {
                        started.complete(0);
                        return result.join();
                      }));
      started.join();
      assertThatThrownBy(() -> cache.get("a", Budget.ofSeconds(0), () -> -1))
          .isInstanceOf(OutOfBudget.class);
      assertThat(cache.find("a"::equals)).isEmpty();
      result.complete(1);
      assertThat(cache.get("a", TIME, () -> -1)).isEqualTo(other.get()).isEqualTo(1);
    }
  }
}
