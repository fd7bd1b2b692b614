package valency.base;

/** Where long work says how far it is. */
public interface Progress {
  Progress SILENT =
      (name, total) ->
          new Task() {
            @Override
            public void advance(long steps) {}

            @Override
            public void close() {}
          };

  /** Any thread may advance it. */
  interface Task extends AutoCloseable {
    void advance(long steps);

    @Override
    void close();
  }

  Task start(String name, long total);
}
