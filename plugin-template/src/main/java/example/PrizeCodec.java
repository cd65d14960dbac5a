package example;

import z3ed.api.Bytes;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Key;
import java.util.List;
import z3ed.api.Names;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import java.util.SortedMap;
import z3ed.sprite.SpriteStats;
/// Turns a table that z3ed does not know into entries. Diff, merge, proposals and validation then
/// work on them with no more code.
public final class PrizeCodec implements RomCodec<Prize> {
  /// The operand that leads to the table, which has a byte for each sprite in bank $0D.
  private static final int OPERAND = 0x06B836;

  @Override
  public String name() {
    return "prize packs";
  }

  @Override
  public Class<Prize> type() {
    return Prize.class;
  }

  @Override
  public String title(Key<Prize> key, Names names) {
    return "prize of sprite " + names.describe("sprite", key.id(), 2);
  }

  @Override
  public Decoded<Prize> open(RomBytes rom) {
    return new Prizes(rom, rom.follow(OPERAND, 0x0D));
  }

  private record Prizes(RomBytes rom, int table) implements Decoded<Prize> {
    @Override
    public List<Key<Prize>> keys() {
      return Key.upTo(SpriteStats.COUNT, Prize::key);
    }

    @Override
    public Prize read(Key<Prize> key) {
      int stored = rom.u8(table + key.id());
      return new Prize(stored & 0x0F, stored >> 4);
    }

    @Override
    public Ranges claims() {
      return Ranges.of(Range.sized(table, SpriteStats.COUNT));
    }

    @Override
    public void write(SortedMap<Key<Prize>, Prize> changed, RomWriter out) {
      changed.forEach((key, prize) -> out.write(table + key.id(), Bytes.of((prize.flags() << 4) | prize.pack())));
    }
  }
}
