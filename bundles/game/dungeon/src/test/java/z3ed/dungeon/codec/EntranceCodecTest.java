package z3ed.dungeon.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.rom.Entry;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Draft;
import z3ed.dungeon.Camera;
import z3ed.dungeon.Entrance;
import z3ed.dungeon.Room;
import z3ed.testkit.Bench;
import z3ed.testkit.CodecLaws;
import z3ed.testkit.Fixture;

class EntranceCodecTest {
  private final Bench bench = new Bench(new EntranceCodec());

  private static Entrance at(int room, int x, int y, int extra) {
    return new Entrance(room, x, y, 4, 2, -1, 0x11, 0, 0, 0, 0, extra, Camera.on(x, y, 7));
  }

  @Test
  void keepsTheLaws() {
    CodecLaws.check(
        new EntranceCodec(),
        Fixture.ROM,
        (_, random) -> at(random.nextInt(Room.COUNT), random.nextInt(512), random.nextInt(512), 0));
  }

  @Test
  void anyBytesSurvive() {
    var random = new Random(3);
    RomBytes noise = Fixture.ROM.with(0x14813, Bytes.generate(133 * 32, _ -> random.nextInt()));
    Draft draft = bench.draft(Fixture.ROM, false);
    Rom source = bench.open(noise);
    source.keys(Entrance.class).forEach(key -> Entry.of(source, key).putIn(draft));
    assertThat(draft.bytes().slice(0x14813, 133 * 32)).isEqualTo(noise.slice(0x14813, 133 * 32));
  }

  @Test
  void anEntranceToAMissingRoomIsAFault() {
    assertThat(bench.validate(Fixture.ROM.with(0x14813 + 2 * 3, Bytes.words(0x128))))
        .containsExactly(
            Finding.fault("dungeon/entrance/0x03", "it leads to room 0x128, which does not exist"));
  }

  @Test
  void zscreamsLayoutIsReadAndWrittenAtItsOwnPlaces() {
    RomBytes rom =
        Fixture.ROM
            .with(0x078000, Bytes.EMPTY.resized(0x2100))
            .with(0x07F000, Bytes.of(0, 1))
            .with(0x017D28, Bytes.of(0x3D));
    assertThat(Entrance.all(bench.open(rom))).as("only the spawn points are in use").hasSize(7);
    RomBytes edited = bench.edit(rom, tx -> tx.put(Entrance.key(0xFE), at(0x21, 300, 400, 1)));
    assertThat(
            Stream.of(0x078000, 0x078A00, 0x078C00, 0x078E00, 0x079000)
                .map(array -> edited.u16(array + 2 * 0xFE)))
        .containsExactly(0x21, 512 + 180, 1024 + 272, 1024 + 400, 512 + 300);
    assertThat(
            Stream.of(0x079600, 0x079700, 0x079800, 0x079F00, 0x07A000)
                .map(array -> edited.u8(array + 0xFE)))
        .containsExactly(4, 0xFF, 4, 0x11, 1);
    assertThat(edited.slice(0x14813, 133 * 32)).isEqualTo(rom.slice(0x14813, 133 * 32));
  }

  @Test
  void whatTheCleanLayoutLacksIsRefused() {
    assertThatThrownBy(
            () -> bench.edit(Fixture.ROM, tx -> tx.put(Entrance.key(133), at(1, 2, 3, 0))))
        .hasMessageContaining("from 0 to 132");
    assertThatThrownBy(() -> bench.edit(Fixture.ROM, tx -> tx.put(Entrance.key(1), at(1, 2, 3, 1))))
        .hasMessageContaining("has no 'extra'");
  }
}
