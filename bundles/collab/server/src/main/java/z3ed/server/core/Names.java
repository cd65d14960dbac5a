package z3ed.server.core;

import java.text.Normalizer;
import java.util.regex.Pattern;

/// What people are called, in both dialects. A name must look like itself, and not like another
/// with something unseen in it.
public final class Names {
  /// Who the operator chats as.
  public static final String ADMIN = "ADMIN";

  /// Controls and odd spaces, and the letters and signs that are drawn as nothing.
  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}\\u115F\\u1160\\u2800\\u3164\\uFFA0&&[^ ]]");

  /// Marks that only choose a glyph. Emoji and some scripts need them.
  private static final Pattern SELECTORS =
      Pattern.compile("[\\u034F\\u17B4\\u17B5\\u180B-\\u180F\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}]");

  private Names() {}

  /// `typed` in its usual form, or a refusal that names `field`.
  public static String checked(String field, String typed) {
    String name = Normalizer.normalize(typed, Normalizer.Form.NFC).strip();
    if (look(name).isEmpty() || UNSEEN.matcher(name).find()) {
      throw Refusal.invalid(field + " must be printable text");
    }
    return name;
  }

  /// Whether they differ only in case, width, spacing or choice of glyph.
  public static boolean alike(String one, String other) {
    return look(one).equalsIgnoreCase(look(other));
  }

  private static String look(String name) {
    return Normalizer.normalize(SELECTORS.matcher(name).replaceAll(""), Normalizer.Form.NFKC)
        .strip()
        .replaceAll(" +", " ");
  }
}
