package z3ed.message;

import java.io.ByteArrayOutputStream;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;

/// Turns a line, as people and word processors type it, into codes.
public final class Transcriber {
  private static final Pattern BRACKET = Pattern.compile("\\[[^\\[\\]]{0,12}]");
  private static final Pattern NUMBERED =
      Pattern.compile("\\[(?:(\\w+:)\\$?|\\$)(\\p{XDigit}{1,2})]");

  /// Receives what has no code. Columns count from 1.
  @FunctionalInterface
  public interface Faults {
    void add(int column, String fault);
  }

  private Transcriber() {}

  /// Leaves out whatever it reports to `faults`.
  ///
  /// @param dictionary the word that `[D:xx]` stands for; it may throw [UserError]
  public static Script read(String line, IntFunction<Script> dictionary, Faults faults) {
    var codes = new ByteArrayOutputStream();
    Matcher bracket = BRACKET.matcher(line);
    for (int at = 0; at < line.length(); ) {
      boolean isCode = line.charAt(at) == '[' && bracket.region(at, line.length()).lookingAt();
      String piece = isCode ? bracket.group() : Character.toString(line.codePointAt(at));
      try {
        codes.writeBytes((isCode ? bracketed(piece, dictionary) : character(piece)).toArray());
      } catch (UserError e) {
        faults.add(at + 1, e.getMessage());
      }
      at += piece.length();
    }
    return new Script(Bytes.copyOf(codes.toByteArray()));
  }

  private static Bytes character(String typed) {
    int point = typed.codePointAt(0);
    String own =
        switch (point) {
          case '‘', '’', '‚', '‛', '′', 'ʼ' -> "'";
          case '“', '”', '„', '‟', '″', '«', '»' -> "\"";
          case '…' -> "[...]";
          case '‐', '‑', '‒', '–', '—', '―', '−' -> "-";
          case '↑' -> "[UP]";
          case '↓' -> "[DOWN]";
          case '←' -> "[LEFT]";
          case '→' -> "[RIGHT]";
          // A soft hyphen, and marks of no width.
          case 0x00AD, 0x200B, 0x2060, 0xFEFF -> "";
          default -> Character.getType(point) == Character.SPACE_SEPARATOR ? " " : typed;
        };
    int code = Codes.named(own);
    if (code < 0 && !own.isEmpty()) {
      throw new UserError(
          switch (point) {
            case '[', ']' -> "the bracket '%s' is no part of a code".formatted(typed);
            case '\\' -> "the game has no backslash; a new line is [2], [3] or [V]";
            default ->
                "the game has no character '%s' (U+%04X)"
                    .formatted(Text.inert(typed).replace("\n", "\\n"), point);
          });
    }
    return code < 0 ? Bytes.EMPTY : Bytes.of(code);
  }

  private static Bytes bracketed(String typed, IntFunction<Script> dictionary) {
    // Word processors turn the dots of [...] into an ellipsis too.
    String name = typed.toUpperCase(Locale.ROOT).replace("…", "...");
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      int number = Integer.parseInt(numbered.group(2), 16);
      String command = numbered.group(1);
      if (command == null && number < Codes.END && Codes.length(number) == 1) {
        return Bytes.of(number);
      } else if ("D:".equals(command)) {
        return dictionary.apply(number).codes();
      } else if (Codes.named("[" + command + "]") >= 0) {
        return Bytes.of(Codes.named("[" + command + "]"), number);
      }
    } else if (name.equals("[BANK]")) {
      // yaze shows where the second bank starts. That is the codec's business.
      return Bytes.EMPTY;
    }
    int code = Codes.named(name.equals("[ ]") ? " " : name);
    if (code >= 0 && Codes.length(code) == 1) {
      return Bytes.of(code);
    }
    String command = name.replaceFirst("(:.*)?]", ":");
    throw new UserError(
        Codes.named(command + "]") >= 0
            ? "%s needs a hexadecimal byte, as in %s01]".formatted(typed, command)
            : "there is no code " + Text.oneLine(typed));
  }
}
