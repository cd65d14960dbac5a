package z3ed.workspace.image;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SuppliedBy;
import z3ed.api.UserError;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rats;
import z3ed.api.rom.Rom;

/// One image, decoded as far as anyone has asked.
public final class Image implements Rom {
  private static final Ranges HEADER = Ranges.of(new Range(Header.START, Header.CHECKSUM.end()));

  private final RomBytes bytes;
  private final Codecs codecs;
  private final Map<Class<?>, Part<?>> parts = new LinkedHashMap<>();
  private @Nullable List<Rats> tags;

  Image(RomBytes bytes, Codecs codecs) {
    this.bytes = bytes;
    this.codecs = codecs;
    codecs.all().forEach(codec -> parts.put(codec.type(), new Part<>(codec, this, parts())));
  }

  @Override
  public <V extends Record> V get(Key<V> key) {
    return part(key.type()).read(key);
  }

  @Override
  public <V extends Record> List<Key<V>> keys(Class<V> type) {
    return part(type).keys();
  }

  @Override
  public RomBytes bytes() {
    return bytes;
  }

  public Codecs codecs() {
    return codecs;
  }

  public List<Part<?>> parts() {
    return List.copyOf(parts.values());
  }

  @SuppressWarnings("unchecked") // Each part is filed under its own type.
  public <V extends Record> Part<V> part(Class<V> type) {
    Part<?> part = parts.get(type);
    if (part == null) {
      SuppliedBy plugin = type.getAnnotation(SuppliedBy.class);
      throw new UserError(
          plugin == null
              ? "no plugin reads entries of the type " + type.getName()
              : "this needs the plugin '%s', which is not running".formatted(plugin.value()));
    }
    return (Part<V>) part;
  }

  /// What the chosen parts claim.
  public Ranges claims(Predicate<Part<?>> chosen) {
    return parts.values().stream()
        .filter(chosen)
        .map(Part::claims)
        .reduce(Ranges.NONE, Ranges::plus);
  }

  /// Whether no codec has looked at `range`, so that it [#ignores] any bytes there.
  public boolean isAside(Range range) {
    return !isOwned(range) && parts.values().stream().noneMatch(part -> part.dependsOn(range));
  }

  /// Whether the same entries lie in the same places with `poke` at `offset`, which is none of
  /// them.
  public boolean ignores(int offset, Bytes poke) {
    if (isOwned(Range.sized(offset, poke.size()))) {
      return false;
    }
    Image poked = codecs.open(bytes.with(offset, poke));
    return parts.values().stream().allMatch(part -> part.isSameIn(poked));
  }

  /// The header says which game this is, and growing the ROM writes to it.
  private boolean isOwned(Range range) {
    return HEADER.overlaps(range)
        || parts.values().stream().anyMatch(part -> part.claims().overlaps(range));
  }

  /// What a codec claims, and may not have because an earlier one claims some of it too.
  public Ranges disputed() {
    return parts.values().stream().map(Part::forfeited).reduce(Ranges.NONE, Ranges::plus);
  }

  public synchronized List<Rats> tags() {
    if (tags == null) {
      tags = Rats.scan(bytes);
    }
    return tags;
  }
}
