package z3ed.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;

/// Text files, and text from outside on its way to a person.
public final class Text {
  /// The largest text file that z3ed reads.
  public static final int LIMIT = 64 * RomBytes.MIB;

  private Text() {}

  /// Decodes UTF-8, without a byte-order mark.
  public static String decode(Bytes bytes, Object name) {
    try {
      String text = bytes.text();
      if (text.contains("\uFFFD")) {
        // Only a decoder tells a fault from the character, and it needs twice the memory.
        UTF_8.newDecoder().decode(bytes.buffer());
      }
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new UserError(UserError.Kind.FAILED, name + " is not UTF-8 text", e)
          .hint("save it with the encoding UTF-8");
    }
  }

  public static String read(Path file) {
    return decode(Bytes.read(file, LIMIT), file);
  }

  /// A text file that is packaged beside `owner`.
  public static String resource(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// Spells out the characters that would command a terminal or reorder what it shows. Only line
  /// feeds stay. The spelling is JSON's, so JSON keeps its meaning.
  public static String inert(String text) {
    var out = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
      if (reorders || (Character.isISOControl(c) && c != '\n')) {
        out.append(text, copied, i).append("\\u").append(HexFormat.of().toHexDigits(c));
        copied = i + 1;
      }
    }
    return copied == 0 ? text : out.append(text, copied, text.length()).toString();
  }

  /// A record component's name as results spell it: `bytesChanged` is `bytes_changed`.
  public static String snakeCase(String name) {
    var out = new StringBuilder();
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      if (c >= 'A' && c <= 'Z') {
        out.append('_');
      }
      out.append(c);
    }
    return out.toString().toLowerCase(Locale.ROOT);
  }

  /// As [#inert], on one line: it cannot pass itself off as a line of ours.
  public static String oneLine(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
        return inert(text.lines().collect(joining(" ")).replace('\t', ' '));
      }
    }
    return text;
  }

  /// Its first `most` characters, and `...` if there are more. No surrogate pair is cut in two.
  public static String shortened(String text, int most) {
    return text.length() <= most
        ? text
        : text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + "...";
  }

  /// With its first letter in upper case, to start a sentence or a label.
  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
