package z3ed.server.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import z3ed.api.UserError;
import z3ed.server.core.Refusal;
import z3ed.server.core.Secrets;
import z3ed.server.core.Settings;

/// The operator's word that a user may enter a room: `room|user_id|expiry|signature`.
public final class Tokens {
  private static final String HMAC = "HmacSHA256";

  private final Optional<SecretKeySpec> secret;
  private final boolean required;

  Tokens(Settings settings) {
    secret =
        settings
            .text("WASM_TOKEN_SECRET")
            .map(text -> new SecretKeySpec(text.getBytes(UTF_8), HMAC));
    required = settings.flag("WASM_REQUIRE_TOKEN", false);
    if (required && secret.isEmpty()) {
      throw UserError.usage("WASM_REQUIRE_TOKEN is set, but there is no secret to sign tokens with")
          .hint("set WASM_TOKEN_SECRET to a long random text");
    }
  }

  public String issue(String room, String userId, long expiry) {
    SecretKeySpec key =
        secret.orElseThrow(() -> Refusal.invalid("WASM_TOKEN_SECRET not configured"));
    Requests.requireCode(room);
    String claim = room + "|" + userId + "|" + expiry;
    try {
      Mac mac = Mac.getInstance(HMAC);
      mac.init(key);
      return claim + "|" + HexFormat.of().formatHex(mac.doFinal(claim.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  /// An empty `token` is none.
  void check(String room, String userId, String token) {
    if (secret.isPresent() && (required || !token.isEmpty()) && !isGood(room, userId, token)) {
      throw new Refusal("bad_token", "Invalid join token");
    }
  }

  private boolean isGood(String room, String userId, String token) {
    Matcher end = Pattern.compile("\\|(\\d{1,18})\\|\\p{XDigit}{64}$").matcher(token);
    if (!end.find()) {
      return false;
    }
    long expiry = Long.parseLong(end.group(1));
    return Secrets.same(issue(room, userId, expiry), token) && expiry > System.currentTimeMillis();
  }
}
