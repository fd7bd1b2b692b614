package valency.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import valency.base.InputException;
import valency.base.Limits;
import valency.base.Source;

/**
 * Reads a text file however it was saved: with or without a byte-order mark, and with any line
 * ends.
 */
public final class TextFiles {
  private TextFiles() {}

  public static Source read(Path path) {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new InputException(null, path + " is not a regular file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length > Limits.FILE_BYTES) {
        throw new InputException(
            null, path + " is " + Limits.exceeded(Limits.FILE_BYTES, "file size in bytes"));
      }
      return decode(path.toString(), bytes);
    } catch (NoSuchFileException missing) {
      throw new InputException(null, "there is no file " + path, "check the name and the folder");
    } catch (IOException failed) {
      throw new InputException(
          null,
          "cannot read "
              + path
              + ": "
              + (failed instanceof AccessDeniedException
                  ? "permission denied"
                  : failed.getMessage()));
    }
  }

  static Source decode(String name, byte[] bytes) {
    String text = new String(bytes, charset(bytes));
    return new Source(
        name,
        (text.startsWith("\ufeff") ? text.substring(1) : text)
            .replace("\r\n", "\n")
            .replace('\r', '\n'));
  }

  private static Charset charset(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xff) << 8 | (bytes[1] & 0xff);
    // Without a mark, UTF-16 shows in the zero bytes of its ASCII characters.
    long[] zeros = new long[2];
    int runs = 0;
    for (int i = 0; i < bytes.length; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
      runs += i >= 2 && bytes[i] < 0 && bytes[i - 1] < 0 && bytes[i - 2] < 0 ? 1 : 0;
    }
    if (mark == 0xfeff || (mark != 0xfffe && zeros[0] > bytes.length / 8)) {
      return StandardCharsets.UTF_16BE;
    }
    if (mark == 0xfffe || zeros[1] > bytes.length / 8) {
      return StandardCharsets.UTF_16LE;
    }
    try {
      UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
      return UTF_8;
    } catch (CharacterCodingException legacy) {
      // Whole words of high bytes are Cyrillic; single ones are Western accents and signs.
      return Charset.forName(runs > 0 ? "windows-1251" : "windows-1252");
    }
  }
}
