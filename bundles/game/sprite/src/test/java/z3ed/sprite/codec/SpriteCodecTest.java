package z3ed.sprite.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.rom.Header;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.sprite.SpriteStats;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class SpriteCodecTest {
  private final Bench bench = new Bench(new SpriteCodec());

  @Test
  void everySpriteOfTheFixtureIsAsExpected() {
    Rom rom = bench.open(Fixture.ROM);
    assertThat(rom.keys(SpriteStats.class))
        .hasSize(Fixture.expected("/sprite_tables/health").size());
    for (Key<SpriteStats> key : rom.keys(SpriteStats.class)) {
      Function<String, Integer> table =
          name -> Fixture.expected("/sprite_tables/" + name + "/" + key.id()).asInt();
      assertThat(rom.get(key))
          .extracting(SpriteStats::health, SpriteStats::damage, SpriteStats::palette)
          .containsExactly(
              table.apply("health"), table.apply("damage") % 16, table.apply("look") / 2 % 8);
    }
  }

  @Test
  void anEditChangesOnlyItsOwnBits() {
    var random = new Random(12);
    for (int round = 0; round < 30; round++) {
      int id = random.nextInt(SpriteStats.COUNT);
      SpriteStats old = bench.open(Fixture.ROM).get(SpriteStats.key(id));
      var stats =
          new SpriteStats(
              old.health(),
              15 - old.damage(),
              7 - old.palette(),
              old.damageFlags(),
              old.lookFlags());
      RomBytes after = bench.edit(Fixture.ROM, tx -> tx.put(SpriteStats.key(id), stats));
      assertThat(Fixture.ROM.differences(after).minus(Header.CHECKSUM).size()).isEqualTo(2);
      assertThat(after.u8(0x6B266 + id)).isEqualTo(Fixture.ROM.u8(0x6B266 + id) ^ 0x0F);
      assertThat(after.u8(0x6B359 + id)).isEqualTo(Fixture.ROM.u8(0x6B359 + id) ^ 0x0E);
    }
  }

  @Test
  void aMovedTableIsFoundThroughItsOperand() {
    RomBytes moved =
        Fixture.patched(
            Fixture.patched(Fixture.ROM, 0x6B82A, Bytes.words(0xF000)), 0x6F000 + 5, Bytes.of(77));
    assertThat(bench.open(moved).get(SpriteStats.key(5)).health()).isEqualTo(77);
  }
}
