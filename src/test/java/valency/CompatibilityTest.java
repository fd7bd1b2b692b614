package valency;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What the first release read and offered, as recorded from it in {@code released/}. Add to those
 * files; never change them.
 */
class CompatibilityTest {
  private static final Path RELEASED = Path.of("src/test/resources/released");

  static List<String> answers() throws IOException {
    return Files.readAllLines(RELEASED.resolve("answers.jsonl"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("answers")
  void storedFilesOpenAndEveryFieldKeepsItsValue(String line) throws IOException {
    ObjectMapper json = new ObjectMapper();
    JsonNode recorded = json.readTree(line);
    List<String> arguments = new ArrayList<>();
    recorded.get("arguments").forEach(argument -> arguments.add(argument.asText()));
    arguments.addAll(List.of("--format", "json"));
    Run run = Run.of(arguments.toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isEqualTo(recorded.get("status").asInt());
    assertKept(recorded.get("answer"), json.readTree(run.out()), String.join(" ", arguments));
  }

  /** A recorded null stands for prose or working, which must be there but may be worded anew. */
  private static void assertKept(JsonNode recorded, JsonNode now, String where) {
    assertThat(now.isMissingNode()).as("%s is missing", where).isFalse();
    if (recorded.isObject()) {
      recorded
          .properties()
          .forEach(
              field ->
                  assertKept(
                      field.getValue(), now.path(field.getKey()), where + "/" + field.getKey()));
    } else if (recorded.isArray()) {
      assertThat(now.size()).as(where).isEqualTo(recorded.size());
      IntStream.range(0, recorded.size())
          .forEach(i -> assertKept(recorded.get(i), now.get(i), where + "/" + i));
    } else if (!recorded.isNull()) {
      assertThat(now.toString()).as(where).isEqualTo(recorded.toString());
    }
  }

  @Test
  void everyPublicMemberIsStillThere() throws IOException {
    assertThat(
            Stream.of(
                    Valency.class,
                    Query.class,
                    Judgement.class,
                    Judgement.Verdict.class,
                    Solution.class,
                    ValencyException.class)
                .flatMap(
                    type ->
                        Stream.concat(
                            Stream.of(type.getMethods())
                                .map(java.lang.reflect.Method::toGenericString),
                            Stream.of(type.getFields())
                                .map(java.lang.reflect.Field::toGenericString))))
        .containsAll(Files.readAllLines(RELEASED.resolve("api.txt")));
  }

  @Test
  void everyOptionIsStillTaken() throws IOException {
    for (String line : Files.readAllLines(RELEASED.resolve("options.txt"))) {
      List<String> words = List.of(line.split(" ", -1));
      assertThat(Run.of(words.get(0), "--help").out().split("[\\s,=\\[]+", -1))
          .containsAll(words.subList(1, words.size()));
    }
  }
}
