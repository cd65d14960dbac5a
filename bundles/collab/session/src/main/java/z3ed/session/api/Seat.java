package z3ed.session.api;

import java.util.HexFormat;
import java.util.Locale;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// A membership. It lasts, connected or not, until its member leaves.
///
/// @param token a secret that proves it
public record Seat(String mode, String address, String code, String username, String token) {
  private static final String ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
  private static final int CODE_LENGTH = 6;

  /// A code as people pass it on: in any case, and with spaces or dashes.
  public static String parseCode(String typed) {
    String code = typed.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "");
    if (code.length() != CODE_LENGTH) {
      throw UserError.usage(
          "a session's code is six letters and digits, which %s is not".formatted(typed));
    }
    return code;
  }

  /// The codes that a session hosted with `token` tries, until one is free. They are as hard to
  /// guess as the token, and lead a host who asks again to the same session.
  public static String code(String token, int attempt) {
    byte[] hash = HexFormat.of().parseHex(Bytes.utf8("code " + attempt + " " + token).sha256());
    var code = new StringBuilder();
    for (int i = 0; i < CODE_LENGTH; i++) {
      code.append(ALPHABET.charAt(Math.floorMod(hash[i], ALPHABET.length())));
    }
    return code.toString();
  }

  @Override
  public String toString() {
    return username + " in " + code;
  }
}
