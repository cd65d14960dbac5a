package z3ed.chat;

import java.util.Optional;

/// Turns what a terminal sends into key presses.
final class Keyboard {
  static final int END = -1;
  static final int NOTHING = -2;
  private static final int ESC = 0x1B;

  /// A sequence comes at once, and a person's next key does not.
  private static final int SEQUENCE_GAP = 30;

  private static final int PASTE_GAP = 2_000;
  private static final String PASTE_END = "\033[201~";

  private final Source source;
  private int held = NOTHING;
  private boolean ended;

  interface Source {
    /// The next character, [#NOTHING] after `millis`, or [#END].
    int read(int millis);
  }

  Keyboard(Source source) {
    this.source = source;
  }

  boolean hasEnded() {
    return ended;
  }

  private int read(int millis) {
    int c = held != NOTHING ? held : source.read(millis);
    held = NOTHING;
    ended |= c == END;
    return c;
  }

  Optional<Press> next(int millis) {
    int c = read(millis);
    return c < 0 ? Optional.empty() : Optional.of(c == ESC ? escaped() : plain((char) c));
  }

  private Press plain(char c) {
    if (Character.isHighSurrogate(c)) {
      int low = read(PASTE_GAP);
      return low < 0 ? Press.of("") : Press.typed(Character.toCodePoint(c, (char) low));
    }
    return switch (c) {
      case '\r' -> Press.of("enter");
      case '\n' -> Press.of("newline");
      case '\t' -> Press.of("tab");
      case '\b', 0x7F -> Press.of("backspace");
      default -> c < ' ' ? Press.of("ctrl-" + (char) (c + 0x60)) : Press.typed(c);
    };
  }

  private Press escaped() {
    int c = read(SEQUENCE_GAP);
    return switch (c) {
      case '[', 'O' -> sequence();
      case '\r' -> Press.of("newline");
      case 0x7F -> Press.of("ctrl-w");
      case END, NOTHING -> Press.of("escape");
      default -> {
        // Alt with a key looks the same as a quick vi user. Whoever gets it knows which it is.
        held = c;
        yield Press.of("meta");
      }
    };
  }

  private Press sequence() {
    var code = new StringBuilder();
    for (int c = read(SEQUENCE_GAP); c >= 0; c = read(SEQUENCE_GAP)) {
      code.append((char) c);
      if (c >= '@') {
        break;
      }
    }
    String text = code.toString();
    return text.equals("200~")
        ? paste()
        : Press.of(
            switch (text.startsWith("<") ? text.replaceFirst(";.*", "") : text) {
              case "A" -> "up";
              case "B" -> "down";
              case "C" -> "right";
              case "D" -> "left";
              case "H", "1~", "7~" -> "home";
              case "F", "4~", "8~" -> "end";
              case "3~" -> "delete";
              case "5~" -> "page-up";
              case "6~" -> "page-down";
              case "1;5C", "1;3C" -> "word-right";
              case "1;5D", "1;3D" -> "word-left";
              case "1;5H" -> "top";
              case "1;5F" -> "bottom";
              case "<64" -> "wheel-up";
              case "<65" -> "wheel-down";
              case "13;2u", "27;2;13~" -> "newline";
              default -> "";
            });
  }

  /// All of it is read, so that none is taken for keys, but only a little over the limit is kept.
  private Press paste() {
    var text = new StringBuilder();
    int matched = 0;
    while (matched < PASTE_END.length()) {
      int c = read(PASTE_GAP);
      if (c < 0) {
        break;
      }
      matched = c == PASTE_END.charAt(matched) ? matched + 1 : c == ESC ? 1 : 0;
      if (text.length() <= 3 * OpenChat.LONGEST_MESSAGE) {
        text.append((char) c);
      }
    }
    text.setLength(text.length() - matched);
    return new Press(Press.PASTED, text.toString().replace("\r\n", "\n").replace('\r', '\n'));
  }
}
