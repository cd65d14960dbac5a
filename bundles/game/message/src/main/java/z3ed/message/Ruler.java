package z3ed.message;

import java.util.function.IntUnaryOperator;
import z3ed.api.Bytes;

/// Measures text in pixels, as the game draws it.
public final class Ruler {
  /// The text box has three lines of 21 tiles.
  public static final int BOX = 168;

  public static final int ROWS = 3;
  public static final int NAME_LETTERS = 6;

  private final int[] advances = new int[Codes.END];

  /// `width` is the game's table, by code.
  public Ruler(IntUnaryOperator width) {
    int digits = 2 * Codes.ALPHABET;
    for (int code = 0; code < Codes.FIRST_COMMAND; code++) {
      advances[code] = code < Font.WIDTHS ? width.applyAsInt(code) : Font.GLYPH_WIDTH;
      if (code < digits) {
        advances[Codes.NAME] = Math.max(advances[Codes.NAME], NAME_LETTERS * advances[code]);
      } else if (code < digits + 10) {
        advances[Codes.DIGIT] = Math.max(advances[Codes.DIGIT], advances[code]);
      }
    }
  }

  /// How far `code` moves the pen. The player's name and a digit count at their widest.
  public int advance(int code) {
    return advances[code];
  }

  /// The width of the widest line.
  public int width(Script script) {
    Bytes codes = script.codes();
    int widest = 0;
    int width = 0;
    for (int at = 0, code; at < codes.size(); at += Codes.length(code)) {
      code = codes.u8(at);
      width = Codes.startsLine(code) ? 0 : width + advances[code];
      widest = Math.max(widest, width);
    }
    return widest;
  }
}
