package z3ed.palette;

import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Scalar;

/// A colour as the SNES stores it: one word, `ubbbbbgggggrrrrr`. The console ignores bit `u`, and
/// edits leave it as it is.
public record SnesColor(int word) implements Scalar {
  private static final int SPARE = 0x8000;
  private static final Pattern HEX = Pattern.compile("(?:#|0[xX]|\\$)?(\\p{XDigit}{6})");

  private static final Map<String, Integer> NAMED =
      Map.ofEntries(
          Map.entry("black", 0x000000),
          Map.entry("white", 0xFFFFFF),
          Map.entry("gray", 0x808080),
          Map.entry("grey", 0x808080),
          Map.entry("silver", 0xC0C0C0),
          Map.entry("red", 0xFF0000),
          Map.entry("green", 0x00FF00),
          Map.entry("blue", 0x0000FF),
          Map.entry("yellow", 0xFFFF00),
          Map.entry("cyan", 0x00FFFF),
          Map.entry("magenta", 0xFF00FF),
          Map.entry("orange", 0xFFA500),
          Map.entry("gold", 0xFFD700),
          Map.entry("pink", 0xFFC0CB),
          Map.entry("purple", 0x800080),
          Map.entry("brown", 0x8B4513),
          Map.entry("teal", 0x008080),
          Map.entry("navy", 0x000080));

  public SnesColor {
    Numbers.within("a colour word", word, 0, 0xFFFF);
  }

  /// Drops each part's low three bits, which undoes both ways in which tools widen them.
  public static SnesColor ofRgb(int rgb) {
    return new SnesColor(
        ((rgb >> 19) & 31) | (((rgb >> 11) & 31) << 5) | (((rgb >> 3) & 31) << 10));
  }

  /// Reads `RRGGBB`, `#RRGGBB` or a common name. A `+` after it is the spare bit.
  public static SnesColor parse(String text) {
    if (text.endsWith("+")) {
      return new SnesColor(parse(text.replace("+", "")).word | SPARE);
    }
    Matcher hex = HEX.matcher(text);
    Integer rgb =
        hex.matches()
            ? Integer.valueOf(hex.group(1), 16)
            : NAMED.get(text.toLowerCase(Locale.ROOT));
    if (rgb == null) {
      throw UserError.usage("'%s' is not a colour".formatted(text))
          .hint(
              "write RRGGBB, #RRGGBB, or one of "
                  + String.join(", ", new TreeSet<>(NAMED.keySet())));
    }
    return ofRgb(rgb);
  }

  /// `0xRRGGBB`, with 31 widened to 255.
  public int rgb() {
    return (widened(0) << 16) | (widened(5) << 8) | widened(10);
  }

  private int widened(int shift) {
    int part = (word >> shift) & 31;
    return part * 8 + part / 4;
  }

  /// Red, green or blue, for a `channel` of 0, 1 or 2: from 0 to 31.
  public int level(int channel) {
    return (word >> (5 * channel)) & 31;
  }

  public SnesColor withLevel(int channel, int level) {
    return new SnesColor(
        (word & ~(31 << (5 * channel)))
            | (Numbers.within("a level", level, 0, 31) << (5 * channel)));
  }

  public String hex() {
    return "#" + Numbers.hex(rgb(), 6).substring(2);
  }

  public boolean looksLike(SnesColor other) {
    return ((word ^ other.word) & ~SPARE) == 0;
  }

  /// This colour in the place of `old`, whose spare bit survives.
  public SnesColor over(SnesColor old) {
    return new SnesColor(word | (old.word & SPARE));
  }

  /// The shade of `tint` that is as bright as this colour, on a ramp from black through `tint` to
  /// white. Outlines stay dark and highlights light.
  public SnesColor tinted(SnesColor tint) {
    SnesColor middle = tint.softened();
    double wanted = luma();
    int result = 0;
    for (int shift = 0; shift < 15; shift += 5) {
      int part = (middle.word >> shift) & 31;
      double shade =
          wanted < middle.luma()
              ? part * wanted / middle.luma()
              : part + (31 - part) * (wanted - middle.luma()) / Math.max(1, 31_000 - middle.luma());
      result |= (int) Math.round(shade) << shift;
    }
    return new SnesColor(result).over(this);
  }

  /// A fifth less saturated. Pure blue is so dark by the numbers that a ramp through it would turn
  /// every outline vivid.
  private SnesColor softened() {
    int most = Math.max(word & 31, Math.max((word >> 5) & 31, (word >> 10) & 31));
    int result = 0;
    for (int shift = 0; shift < 15; shift += 5) {
      result |= ((4 * ((word >> shift) & 31) + most) / 5) << shift;
    }
    return new SnesColor(result);
  }

  /// From 0 to 31,000, by the weights of Rec. 601.
  private int luma() {
    return 299 * (word & 31) + 587 * ((word >> 5) & 31) + 114 * ((word >> 10) & 31);
  }

  /// A final `+` shows the spare bit.
  @Override
  public String toString() {
    return hex() + ((word & SPARE) != 0 ? "+" : "");
  }
}
