package valency.render.latex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '!',
      value = {
        "50% & #1;50\\% \\& \\#1",
        "\\input{x};\\textbackslash{}input\\{x\\}",
        "Ферзь и Щит;Ferz' i Shchit",
        "Kotěšovec;Kot\\v{e}\\v{s}ovec",
        "n² ≥ 4;n\\textsuperscript{2} \\ensuremath{\\ge} 4",
        "--for;-{}-for",
        "棋;\\allowbreak{}{[}U+68CB{]}"
      })
  void textStaysText(String text, String latex) {
    assertThat(Tex.escape(text)).isEqualTo(latex);
  }

  @Test
  void everyCharacterBecomesPrintableAsciiWithBalancedBraces() {
    for (int character = 0; character < 0x20000; character += character < 0x3400 ? 1 : 7) {
      String latex = Tex.escape(Character.toString(character)).replaceAll("\\\\[^a-z]", "");
      if (!latex.matches("[ -~&&[^$%#&_^~]]*")
          || latex.replace("{", "").length() != latex.replace("}", "").length()) {
        throw new AssertionError(Integer.toHexString(character) + " becomes " + latex);
      }
    }
  }
}
