package z3ed.chat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;

/// Messages written a line each.
final class Messages {
  private static final Pattern MARGINS = Pattern.compile("^\\h+|(?<!\\h)\\h++$");
  private static final int LONGEST_LINE = 4 * OpenChat.LONGEST_MESSAGE;

  private Messages() {}

  /// Without blank lines and comments.
  static List<String> in(String text, String name) {
    if (text.indexOf(0) >= 0) {
      throw new UserError(name + " is not UTF-8 text").hint("save it with the encoding UTF-8");
    }
    return text.lines()
        .map(line -> MARGINS.matcher(line).replaceAll(""))
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .toList();
  }

  /// Those of the next line, or nothing at the end. It waits for no more than that line, so that
  /// another program can read each reply before it writes again.
  static Optional<List<String>> next(InputStream in) {
    String name = "the input";
    var line = new ByteArrayOutputStream();
    try {
      int next = in.read();
      if (next < 0) {
        return Optional.empty();
      }
      for (; next >= 0 && next != '\n'; next = in.read()) {
        line.write(next);
        if (line.size() > LONGEST_LINE) {
          throw OpenChat.tooLong();
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("read", name, e);
    }
    return Optional.of(in(Text.decode(Bytes.copyOf(line.toByteArray()), name), name));
  }
}
