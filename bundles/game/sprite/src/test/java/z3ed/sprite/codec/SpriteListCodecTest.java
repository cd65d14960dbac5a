package z3ed.sprite.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Change;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.testkit.Bench;
import z3ed.testkit.CodecLaws;
import z3ed.testkit.Fixture;

class SpriteListCodecTest {
  private final Bench bench = new Bench(new SpriteListCodec());
  private final Rom fixture = bench.open(Fixture.ROM);

  private RomBytes edit(RomBytes rom, Key<SpriteList> key, Consumer<List<Sprite>> change) {
    return bench.edit(rom, tx -> tx.put(key, tx.get(key).edited(change)));
  }

  @Test
  void everyRoomsSpritesAreAsExpected() {
    for (JsonNode room : Fixture.expected("/dungeon/rooms")) {
      List<Sprite> sprites =
          room.get("sprites")
              .valueStream()
              .map(s ->
                  new Sprite(
                      s.get("id").asInt(),
                      s.get("x").asInt(),
                      s.get("y").asInt(),
                      s.get("layer").asInt() == 1,
                      s.path("subtype").asInt(),
                      s.get("overlord").asBoolean(),
                      s.hasNonNull("drop")
                          ? Sprite.Drop.valueOf(s.get("drop").asText().toUpperCase(Locale.ROOT))
                          : null))
              .toList();
      assertThat(fixture.get(SpriteList.ofRoom(room.get("id").asInt())))
          .isEqualTo(new SpriteList(sprites, room.get("sprite_sort").asInt()));
    }
    assertThat(bench.validate(Fixture.ROM)).isEmpty();
  }

  @Test
  void aSpriteOutsideItsAreaIsAWarning() {
    Consumer<List<Sprite>> farRight = sprites -> sprites.set(0, sprites.getFirst().at(63, 0));
    assertThat(bench.validate(edit(Fixture.ROM, SpriteList.ofArea(1, 0), farRight))).isEmpty();
    assertThat(bench.validate(edit(Fixture.ROM, SpriteList.ofArea(1, 2), farRight)))
        .containsExactly(
            Finding.warning(
                "overworld/sprites/1/0x02", "a sprite is at (63, 0), outside area 0x02"));
  }

  @Test
  void everyAreasSpritesAreAsExpected() {
    for (Key<SpriteList> key : fixture.keys(SpriteList.class)) {
      SpriteList.stateOf(key)
          .ifPresent(state ->
              assertThat(fixture.get(key).sprites())
                  .as(key.path())
                  .isEqualTo(
                      Fixture.expected("/entities/sprites/" + state)
                          .valueStream()
                          .filter(s -> s.get("area").asInt() == key.id())
                          .map(s ->
                              new Sprite(
                                  s.get("sprite").asInt(), s.get("x").asInt(), s.get("y").asInt()))
                          .toList()));
    }
    assertThatThrownBy(() -> fixture.get(SpriteList.ofArea(0, 0x40)))
        .hasMessageContaining("only for maps up to 0x3F");
  }

  @Test
  void aFullBankSaysHowMuchIsMissingAndStillLetsASpriteMove() {
    var rom = new AtomicReference<>(Fixture.ROM);
    var added = new AtomicInteger();
    Key<SpriteList> key = SpriteList.ofArea(1, 0);
    assertThatThrownBy(
            () -> {
              while (added.get() < 1000) {
                rom.set(
                    edit(
                        rom.get(),
                        key,
                        list -> list.add(new Sprite(8, added.get() % 64, added.get() / 64))));
                added.incrementAndGet();
              }
            })
        .hasMessageMatching("no room for the sprite lists: 3 more bytes needed, [012] free");
    assertThat(added.get()).as("the spare pointer slots hold 58").isGreaterThanOrEqualTo(58);
    assertThat(rom.get().size()).isEqualTo(RomBytes.MIB);
    RomBytes moved = edit(rom.get(), key, list -> list.set(0, list.getFirst().at(1, 63)));
    assertThat(bench.diff(rom.get(), moved))
        .extracting(Change::at)
        .containsExactly("sprites[0].x", "sprites[0].y");
    assertThat(bench.diff(Fixture.ROM, moved)).extracting(Change::entry).containsOnly(key.path());

    // What a room gives up, the overworld can use.
    RomBytes freed = edit(moved, SpriteList.ofRoom(288), List::clear);
    assertThat(
            bench.open(edit(freed, key, list -> list.add(new Sprite(8, 9, 9)))).get(key).sprites())
        .contains(new Sprite(8, 9, 9));
  }

  @Test
  void aKeyStaysWithItsSprite() {
    Key<SpriteList> key = SpriteList.ofRoom(15);
    var holder = new Sprite(0x41, 3, 4).dropping(Sprite.Drop.BIG_KEY);
    RomBytes rom =
        edit(Fixture.ROM, key, list -> list.addAll(List.of(new Sprite(0x42, 1, 2), holder)));
    int list = rom.follow(0x4D62E + 2 * 15, 9);
    assertThat(rom.slice(list + 1, 10)).hasToString("020142" + "040341" + "FD00E4" + "FF");
    assertThat(bench.open(edit(rom, key, sprites -> sprites.remove(holder))).get(key).sprites())
        .containsExactly(new Sprite(0x42, 1, 2));
  }

  @Test
  void whatTheGameWouldMisreadIsRefused() {
    Map.of(
            new Sprite(8, 1, 1, false, 15, false, null), "for an overlord",
            new Sprite(8, 1, 31, true, 24, false, null), "for the end of the list",
            new Sprite(0xE4, 0, 30, true, 24, false, null), "for a dropped key",
            new Sprite(2, 1, 1, false, 0, true, Sprite.Drop.SMALL_KEY), "drops no key",
            new Sprite(8, 32, 1), "from 0 to 31",
            new Sprite(0xF3, 1, 1), "no code for sprite 0xF3",
            new Sprite(0x1B, 1, 1, false, 0, true, null), "no code for overlord 0x1B")
        .forEach((sprite, message) ->
            assertThatThrownBy(
                    () -> edit(Fixture.ROM, SpriteList.ofRoom(15), list -> list.add(sprite)))
                .hasMessageContaining(message));
    assertThatThrownBy(
            () -> edit(Fixture.ROM, SpriteList.ofRoom(288), list -> list.add(new Sprite(8, 1, 1))))
        .hasMessageContaining("limit of 16");
  }

  @Test
  void customOverworld3HasItsOwnPointersAndMoreRoom() {
    RomBytes rom = RomBytes.of(Fixture.ROM.resized(2 * RomBytes.MIB)).with(0x140145, Bytes.of(3));
    List<Integer> tables = List.of(0x04C881, 0x04C901, 0x04CA21);
    for (int state = 0; state < 3; state++) {
      rom =
          rom.with(
                  0x141438 + 0x140 * state,
                  Bytes.words(IntStream.generate(() -> 0xCB41).limit(160).toArray()))
              .with(
                  0x141438 + 0x140 * state,
                  Fixture.ROM.slice(tables.get(state), state == 0 ? 128 : 288));
    }
    rom =
        rom.with(0x04C881, Bytes.generate(0x2C0, _ -> 0xFF))
            .with(0x04C4EF, Bytes.EMPTY.resized(0x20));
    assertThat(bench.open(rom).get(SpriteList.ofArea(2, 2)))
        .isEqualTo(fixture.get(SpriteList.ofArea(2, 2)));
    Key<SpriteList> key = SpriteList.ofArea(0, 0x9F);
    RomBytes edited =
        edit(
            rom,
            key,
            list -> IntStream.range(0, 200).forEach(i -> list.add(new Sprite(8, i % 32, i / 32))));
    assertThat(edited.follow(0x141438 + 2 * 0x9F, 9)).isEqualTo(0x04C881);
    assertThat(bench.diff(rom, edited)).hasSize(200);
  }

  @Test
  void itKeepsTheLawsOfCodecs() {
    CodecLaws.check(
        new SpriteListCodec(),
        Fixture.ROM,
        (list, random) ->
            list.edited(sprites -> {
              if (sprites.size() > 8) {
                sprites.remove(random.nextInt(8));
              } else {
                sprites.add(new Sprite(8, random.nextInt(32), random.nextInt(32)));
              }
            }));
  }
}
