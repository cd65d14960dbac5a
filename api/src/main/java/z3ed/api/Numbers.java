package z3ed.api;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Numbers as ROM hackers write them.
public final class Numbers {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+|(?:0[xX]|\\$)(\\p{XDigit}+)");

  private static final Pattern PADDED = Pattern.compile("0++\\d{2,}");
  private static final Pattern BARE_HEX = Pattern.compile("\\p{XDigit}{1,6}");
  private static final HexFormat UPPER_CASE = HexFormat.of().withUpperCase();

  private Numbers() {}

  public static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /// Reads `31`, `0x1F` or `$1F`. A leading zero does not mean octal.
  public static int parse(String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      throw UserError.usage("'%s' is not a number".formatted(text))
          .hint("write decimal, such as 31, or hexadecimal, such as 0x1F");
    }
    try {
      String hex = number.group(1);
      return hex == null ? Integer.parseInt(text) : Integer.parseInt(hex, 16);
    } catch (NumberFormatException e) {
      throw new UserError(UserError.Kind.USAGE, text + " is too large", e);
    }
  }

  /// As [#parse], for a number that a person typed. Other editors show hexadecimal bare, and so do
  /// z3ed's grids, so `034` may well be `0x34`: it is refused, and not taken for another thing.
  public static int typed(String text) {
    if (PADDED.matcher(text).matches()) {
      throw UserError.usage(
          "%s may be decimal or hexadecimal: write %s or 0x%s"
              .formatted(text, text.replaceFirst("^0+", ""), text));
    } else if (isBareHex(text)) {
      throw UserError.usage(
          "'%s' is not a number: for hexadecimal, write 0x%s".formatted(text, text));
    }
    return parse(text);
  }

  /// Whether it is such as `2C`, which lacks only its `0x`.
  static boolean isBareHex(String text) {
    return BARE_HEX.matcher(text).matches() && !isNumber(text);
  }

  /// Returns `value` if it lies from `min` to `max`, and otherwise throws a usage error.
  public static int within(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw UserError.usage(
          "%s must be from %s to %s, not %s".formatted(what, both(min), both(max), both(value)));
    }
    return value;
  }

  private static String both(int value) {
    return value < 128 ? Integer.toString(value) : "%d (%s)".formatted(value, hex(value, 2));
  }

  /// `0x` and at least `digits` upper-case digits.
  public static String hex(int value, int digits) {
    int needed = Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(value), 4);
    return "0x"
        + UPPER_CASE.toHexDigits(
            Integer.toUnsignedLong(value), Math.max(Math.max(needed, digits), 1));
  }

  /// `2 MiB`, `1536 KiB` or `513 bytes`: the largest unit that is exact.
  public static String size(int bytes) {
    if (bytes == 0 || bytes % 1024 != 0) {
      return count(bytes, "byte");
    }
    return bytes % RomBytes.MIB == 0 ? bytes / RomBytes.MIB + " MiB" : bytes / 1024 + " KiB";
  }

  /// `1 tile`, `2 tiles`.
  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
