package z3ed.sprite.codec;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.rom.layout.Operand;
import z3ed.rom.layout.Places;
import z3ed.sprite.SpriteStats;

/// Three tables in bank $0D with a byte for each sprite, found through their loader's operands.
@Service(RomCodec.class)
public final class SpriteCodec implements RomCodec<SpriteStats> {
  @Override
  public String name() {
    return "sprite properties";
  }

  @Override
  public Class<SpriteStats> type() {
    return SpriteStats.class;
  }

  @Override
  public String title(Key<SpriteStats> key, Names names) {
    return "sprite " + names.describe("sprite", key.id(), 2);
  }

  @Override
  public String show(String field, Object value, Names names) {
    Optional<String> name =
        field.equals("palette") ? names.of("sprite_palette", (Integer) value) : Optional.empty();
    return value + name.map(text -> " (" + text + ")").orElse("");
  }

  @Override
  public Decoded<SpriteStats> open(RomBytes rom) {
    return new Tables(rom, table(rom, 0x06B82A), table(rom, 0x06B842), table(rom, 0x06B864));
  }

  private static int table(RomBytes rom, int operand) {
    return Operand.word(operand, Operand.LDA_Y).target(rom, 0x0D, "sprite properties");
  }

  private record Tables(RomBytes rom, int health, int damage, int look)
      implements Decoded<SpriteStats> {
    @Override
    public List<Key<SpriteStats>> keys() {
      return Key.upTo(SpriteStats.COUNT, SpriteStats::key);
    }

    @Override
    public SpriteStats read(Key<SpriteStats> key) {
      int id = SpriteStats.key(key.id()).id();
      int touch = rom.u8(damage + id);
      int looks = rom.u8(look + id);
      return new SpriteStats(
          rom.u8(health + id), touch & 0x0F, (looks >> 1) & 7, touch & 0xF0, looks & 0xF1);
    }

    @Override
    public Ranges claims() {
      return Ranges.of(
          Stream.of(health, damage, look)
              .map(table -> Range.sized(table, SpriteStats.COUNT))
              .toList());
    }

    @Override
    public void checkPlaces() {
      checkPlace("sprites' health", health, 0x06B173);
      checkPlace("sprites' damage", damage, 0x06B266);
      checkPlace("sprites' looks", look, 0x06B359);
    }

    private void checkPlace(String name, int table, int home) {
      Places.checkTable(
          rom,
          name,
          Range.sized(table, SpriteStats.COUNT),
          Range.sized(home, SpriteStats.COUNT),
          () -> false);
    }

    @Override
    public void write(SortedMap<Key<SpriteStats>, SpriteStats> changed, RomWriter out) {
      changed.forEach((key, stats) -> {
        out.write(health + key.id(), Bytes.of(stats.health()));
        out.write(damage + key.id(), Bytes.of(stats.damageFlags() | stats.damage()));
        out.write(look + key.id(), Bytes.of(stats.lookFlags() | (stats.palette() << 1)));
      });
    }
  }
}
