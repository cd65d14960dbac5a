package z3ed.server.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import z3ed.api.Bytes;

/// Passwords and tokens. Passwords are hashed on one thread of their own, so that guessing them
/// takes no more than one core from those who are in a session.
public final class Secrets {

  /// OWASP's figure for PBKDF2 with SHA-512. A hash names its own, so this may grow.
  private static final int ROUNDS = 210_000;

  private static final HexFormat HEX = HexFormat.of();

  private final SecureRandom random = new SecureRandom();
  private final Executor hasher =
      new ThreadPoolExecutor(
          0,
          1,
          10,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(256),
          Thread.ofPlatform().name("collab-passwords").daemon().factory(),
          (_, _) -> {
            throw new Refusal("rate_limited", "Too many join attempts. Please wait a moment.")
                .with("retry_after_ms", 5000);
          });

  /// Salted and slow.
  public CompletableFuture<String> hash(String password) {
    return CompletableFuture.supplyAsync(() -> hash(password, ROUNDS, bytes(16)), hasher);
  }

  public CompletableFuture<Boolean> matches(String password, String hash) {
    String[] parts = hash.split(":", -1);
    return CompletableFuture.supplyAsync(
        () -> same(hash, hash(password, Integer.parseInt(parts[1]), HEX.parseHex(parts[2]))),
        hasher);
  }

  private static String hash(String password, int rounds, byte[] salt) {
    try {
      var spec = new PBEKeySpec(password.toCharArray(), salt, rounds, 256);
      byte[] key =
          SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512").generateSecret(spec).getEncoded();
      return "pbkdf2-sha512:" + rounds + ":" + HEX.formatHex(salt) + ":" + HEX.formatHex(key);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  public String token() {
    return HEX.formatHex(bytes(32));
  }

  /// What is stored of a token. It cannot be guessed, so a quick hash will do.
  public static String digest(String token) {
    return Bytes.utf8(token).sha256();
  }

  /// Takes as long wherever they differ.
  public static boolean same(String one, String other) {
    return MessageDigest.isEqual(one.getBytes(UTF_8), other.getBytes(UTF_8));
  }

  private byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }
}
