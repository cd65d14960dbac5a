package z3ed.api;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Numbers as ROM hackers write them.
public final class Numbers {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+|(?:0[xX]|\\$)(\\p{XDigit}+)");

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
