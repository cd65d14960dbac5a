package z3ed.workspace.image;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Ranges;
import z3ed.api.UserError;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;

/// What one codec makes of one image.
public final class Part<V extends Record> {
  private final RomCodec<V> codec;
  private final Image image;
  private final Map<Key<V>, V> entries = new HashMap<>();
  private @Nullable Decoded<V> decoded;
  private @Nullable Ranges claims;
  private @Nullable UserError failure;

  Part(RomCodec<V> codec, Image image) {
    this.codec = codec;
    this.image = image;
  }

  public RomCodec<V> codec() {
    return codec;
  }

  public Class<V> type() {
    return codec.type();
  }

  public Decoded<V> decoded() {
    if (decoded == null) {
      image.codecs().requireGame().requireSupported(image.bytes());
      try {
        decoded = codec.open(image.bytes());
      } catch (UserError e) {
        throw unreadable(e);
      }
    }
    return decoded;
  }

  public V read(Key<V> key) {
    return entries.computeIfAbsent(key, decoded()::read);
  }

  /// Every entry, in the codec's order.
  public Map<Key<V>, V> readAll() {
    var all = new LinkedHashMap<Key<V>, V>();
    decoded().keys().forEach(key -> all.put(key, read(key)));
    return all;
  }

  /// Nothing, if the codec cannot read the image.
  public Ranges claims() {
    if (claims == null) {
      claims = Ranges.NONE;
      try {
        claims = decoded().claims();
      } catch (UserError e) {
        failure = decoded == null ? e : unreadable(e);
      } catch (RuntimeException e) {
        // A codec that trips over a hack must not take the others with it.
        failure = unreadable(new UserError(UserError.Kind.FAILED, e.toString(), e));
      }
    }
    return claims;
  }

  /// Why the codec cannot read all of its entries.
  public Optional<UserError> failure() {
    claims();
    return Optional.ofNullable(failure);
  }

  public boolean isReadable() {
    return failure().isEmpty();
  }

  private UserError unreadable(UserError cause) {
    return cause.in("cannot read the " + codec.name(), UserError.Kind.FAILED);
  }
}
