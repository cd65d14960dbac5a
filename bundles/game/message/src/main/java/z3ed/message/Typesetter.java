package z3ed.message;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;

/// Joins typed lines into one message, with the commands that the game needs between them: `[2]`,
/// `[3]`, then `[V]` to scroll, and `[K]` before a line would leave the box unread.
///
/// A typed line break that has such a command beside it is only layout. So text that has all its
/// commands and fits the box comes out as it went in.
public final class Typesetter {
  private static final int LAST_ROW = Ruler.ROWS - 1;

  private record Token(int code, int argument) {}

  private final @Nullable Ruler ruler;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /// The line being set, which may yet be broken.
  private final List<Token> line = new ArrayList<>();

  private int width;
  private boolean printed;
  private int row;

  /// The row that the text's own commands take the pen to be on.
  private int rowAsTyped;

  /// The lines begun since the player last pressed a button.
  private int unread;

  /// Whether a line has been added, so that the text's own commands may no longer suit.
  private boolean shifted;

  /// The typed line breaks since the last character.
  private int breaks;

  private Typesetter(@Nullable Ruler ruler) {
    this.ruler = ruler;
  }

  /// An empty line makes the game wait for a button.
  public static Script join(List<Script> lines) {
    return new Typesetter(null).set(lines);
  }

  /// As [#join], and lines that are too wide are broken between words.
  public static Script wrap(List<Script> lines, Ruler ruler) {
    return new Typesetter(ruler).set(lines);
  }

  /// Lines that [#join] turns back into `text`. They start without their commands if it would
  /// supply just those, so that a line can be added between them.
  public static List<Script> split(Script text) {
    List<Script> bare =
        text.lines().stream()
            .map(Script::codes)
            .map(line -> Codes.startsLine(line.u8(0)) ? line.slice(1, line.size() - 1) : line)
            .map(Script::new)
            .toList();
    return join(bare).equals(text) ? bare : text.lines();
  }

  private Script set(List<Script> lines) {
    for (Script typed : lines) {
      typed.forEach((code, argument) -> take(new Token(code, argument)));
      if (printed && (breaks == 0 || typed.isEmpty())) {
        breaks++;
      }
    }
    flush();
    return new Script(Bytes.copyOf(out.toByteArray()));
  }

  private void take(Token token) {
    if (Codes.startsLine(token.code())) {
      flush();
      goTo(token.code());
      return;
    }
    if (breaks > 0 && Codes.prints(token.code())) {
      boolean paragraph = breaks > 1;
      flush();
      if (paragraph && unread > 0) {
        emit(new Token(Codes.WAIT, 0));
      }
      nextLine();
    }
    add(token);
  }

  private void add(Token token) {
    line.add(token);
    printed |= Codes.prints(token.code());
    if (ruler == null || !Codes.prints(token.code())) {
      return;
    }
    width += ruler.advance(token.code());
    int cut = width > Ruler.BOX && token.code() != Codes.SPACE ? cut() : 0;
    if (cut > 0) {
      List<Token> rest = List.copyOf(line.subList(cut, line.size()));
      line.subList(cut, line.size()).clear();
      flush();
      nextLine();
      rest.forEach(this::add);
    }
  }

  /// Where the next line starts: after the last space or hyphen that follows a word, or else within
  /// the one word. 0 if the line is a single glyph.
  private int cut() {
    int cut = 0;
    boolean worded = false;
    for (int i = 0; i < line.size() - 1; i++) {
      int code = line.get(i).code();
      boolean hyphen = code == Codes.HYPHEN && i > 0 && line.get(i - 1).code() != Codes.SPACE;
      if (worded && (code == Codes.SPACE || hyphen)) {
        cut = i + 1;
      }
      worded |= Codes.prints(code) && code != Codes.SPACE;
    }
    boolean several = line.stream().filter(token -> Codes.prints(token.code())).count() > 1;
    return cut == 0 && several ? line.size() - 1 : cut;
  }

  private void flush() {
    // Spaces at the end of a line that is too wide, or was, have nothing to keep apart.
    for (int i = line.size() - 1; width > Ruler.BOX && i >= 0; i--) {
      if (line.get(i).code() == Codes.SPACE) {
        line.remove(i);
      } else if (Codes.prints(line.get(i).code())) {
        break;
      }
    }
    line.forEach(this::emit);
    line.clear();
    width = 0;
    breaks = 0;
    printed = false;
  }

  /// Follows one of the text's own commands, unless added lines have passed the row that it means.
  private void goTo(int code) {
    int target = code == Codes.SCROLL ? LAST_ROW : code - Codes.LINE_1;
    boolean onward = code == Codes.SCROLL || target > rowAsTyped;
    if (shifted && onward && (code == Codes.SCROLL || target <= row)) {
      nextLine();
    } else {
      emit(new Token(code, 0));
    }
    rowAsTyped = target;
  }

  private void nextLine() {
    if (row == LAST_ROW && unread >= Ruler.ROWS) {
      emit(new Token(Codes.WAIT, 0));
    }
    emit(new Token(row == LAST_ROW ? Codes.SCROLL : Codes.LINE_1 + row + 1, 0));
    shifted = true;
  }

  private void emit(Token token) {
    int code = token.code();
    out.write(code);
    if (Codes.length(code) == 2) {
      out.write(token.argument());
    }
    if (code == Codes.WAIT) {
      unread = 0;
    } else if (Codes.startsLine(code)) {
      row = code == Codes.SCROLL ? LAST_ROW : code - Codes.LINE_1;
      unread++;
    } else if (Codes.prints(code)) {
      unread = Math.max(unread, 1);
    }
  }
}
