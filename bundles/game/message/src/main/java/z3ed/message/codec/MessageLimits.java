package z3ed.message.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.Bytes;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.message.Codes;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Ruler;
import z3ed.message.Script;

/// What the text box can show. The game checks none of this itself.
public final class MessageLimits {
  /// The game lists the messages from $7F71C0, three bytes each and one more, and has other uses
  /// for $7F8000.
  public static final int MOST_MESSAGES = (0x8000 - 0x71C0) / 3 - 1;

  /// A message is spelled out into a buffer, and the collision map follows it.
  private static final int BUFFER = 0xE00;

  /// The last column of a glyph is spacing, and one line of the clean game counts on that.
  private static final int WIDEST = Ruler.BOX + 1;

  private static final int CRASHES = 0x70;
  private static final int MOST_QUOTED = 48;

  private MessageLimits() {}

  /// A line is known by its text, not its number. So an edit may mend or move an overflowing line,
  /// or leave it while it changes the others.
  public static List<Finding> check(Key<Message> key, Script text, Ruler ruler) {
    var findings = new ArrayList<Finding>();
    if (ruler.width(text) > WIDEST) {
      text.lines().forEach(line -> overflow(key, line, ruler).ifPresent(findings::add));
    }
    Bytes codes = text.codes();
    int buffered = 1;
    for (int at = 0, code; at < codes.size(); at += Codes.length(code)) {
      code = codes.u8(at);
      buffered += buffered(code);
      if (code >= Font.WIDTHS && isOdd(code, codes.u8(at + Codes.length(code) - 1))) {
        var odd = new Script(codes.slice(at, Codes.length(code)));
        findings.add(
            Finding.warning(key.path(), odd + " is not for the unpatched game, which may crash"));
      }
    }
    if (buffered > BUFFER) {
      findings.add(
          Finding.fault(
              key.path(),
              "it is too long: it needs %d bytes of the game's buffer, which has %d"
                  .formatted(buffered, BUFFER)));
    }
    return findings;
  }

  private static int buffered(int code) {
    return switch (code) {
      case Codes.NAME -> Ruler.NAME_LETTERS;
      case Codes.DIGIT -> 1;
      case Codes.WINDOW, Codes.PLACE, Codes.COLOR -> 0;
      default -> Codes.length(code);
    };
  }

  /// Whether it is unused, or leads past the end of one of the game's tables.
  private static boolean isOdd(int code, int argument) {
    return switch (code) {
      case Codes.WINDOW -> argument > 4;
      case Codes.DIGIT -> argument > 3;
      case Codes.PLACE -> argument > 1;
      case Codes.PAUSE -> argument > 15;
      default ->
          code < Codes.FIRST_COMMAND || code == CRASHES || (code > 0x7A && code < Codes.WAIT);
    };
  }

  /// A fault if something visible always overflows. Spaces, or a long name, may be intended.
  private static Optional<Finding> overflow(Key<Message> key, Script line, Ruler ruler) {
    int width = ruler.width(line);
    if (width <= WIDEST) {
      return Optional.empty();
    }
    var words = new StringBuilder();
    int pen = 0;
    int inked = 0;
    boolean named = false;
    Bytes codes = line.codes();
    for (int at = 0, code; at < codes.size(); at += Codes.length(code)) {
      code = codes.u8(at);
      if (Codes.prints(code)) {
        words.append(Codes.spell(code, codes.u8(at + Codes.length(code) - 1)));
        named |= code == Codes.NAME;
        pen += ruler.advance(code) / (code == Codes.NAME ? Ruler.NAME_LETTERS : 1);
        inked = code == Codes.SPACE ? inked : pen;
      }
    }
    if (words.length() > MOST_QUOTED) {
      words.replace(MOST_QUOTED, words.length(), "...");
    }
    String cause = inked > WIDEST ? "" : named ? " with a wide name" : " with its spaces";
    return Optional.of(
        new Finding(
            cause.isEmpty() ? Finding.Severity.FAULT : Finding.Severity.WARNING,
            key.path(),
            "the line \"%s\" overflows the text box%s: it is %d pixels wide, and %d fit"
                .formatted(words, cause, width, Ruler.BOX)));
  }
}
