package z3ed.editors.overworld;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import z3ed.api.RomBytes;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.Change;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.Entrance;
import z3ed.overworld.Position;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;

class SpotTest {
  private final Bench bench = new Bench(Bench.codecsOnClassPath().toArray(RomCodec<?>[]::new));

  /// Where the first change that `edit` makes is revealed.
  private Optional<Spot> spot(Consumer<Transaction> edit) {
    RomBytes after = bench.edit(Fixture.ROM, edit);
    Change change = bench.diff(Fixture.ROM, after).getFirst();
    assertThat(Spot.knows(change.entry())).as(change.entry()).isTrue();
    return Spot.of(bench.open(Fixture.ROM), bench.open(after), change.entry(), change.at());
  }

  @Test
  void aChangeLeadsToItsTile() {
    assertThat(spot(tx -> new Position(0x49, 3, 4).set(tx, 0x36)).map(Spot::tiles))
        .hasValue(new Rectangle(35, 36, 1, 1));
    assertThat(
            spot(tx -> tx.put(Entrance.ofHole(2), new Entrance(0, 40, 9, 1, 0))).map(Spot::tiles))
        .hasValue(new Rectangle(40, 9, 1, 1));

    var key = SpriteList.ofArea(2, 0);
    Spot sprite =
        spot(tx -> tx.put(key, tx.get(key).edited(all -> all.add(new Sprite(8, 5, 60)))))
            .orElseThrow();
    assertThat(sprite.tiles()).isEqualTo(new Rectangle(5, 60, 1, 1));
    assertThat(sprite.state()).hasValue(2);
  }

  @Test
  void aChangeWithNoTileLeadsToItsAreaOrNowhere() {
    var area = AreaProperties.key(0);
    assertThat(
            spot(tx -> tx.put(area, tx.get(area).with(AreaProperty.SIGN, List.of(7))))
                .map(Spot::tiles))
        .hasValue(new Rectangle(64, 64));
    Rom rom = bench.open(bench.edit(Fixture.ROM, SpotTest::removeDoor));
    assertThat(Spot.of(rom, rom, Entrance.ofDoor(0).path(), "")).isEmpty();
  }

  private static void removeDoor(Transaction tx) {
    tx.put(Entrance.ofDoor(0), tx.get(Entrance.ofDoor(0)).unused(false));
  }

  @Test
  void whatIsRemovedLeadsToWhereItWasAndSelectsNothing() {
    assertThat(spot(SpotTest::removeDoor).orElseThrow().feature()).isNull();

    var key = SpriteList.ofArea(1, 0);
    List<Sprite> sprites = bench.open(Fixture.ROM).get(key).sprites();
    Spot removed = spot(tx -> tx.put(key, tx.get(key).edited(List::removeFirst))).orElseThrow();
    assertThat(removed.feature()).isNull();
    assertThat(removed.tiles())
        .isEqualTo(new Rectangle(sprites.getFirst().x(), sprites.getFirst().y(), 1, 1));

    // The next has slid to its index, and moved.
    Rom moved =
        bench.open(
            bench.edit(
                Fixture.ROM,
                tx ->
                    tx.put(
                        key,
                        tx.get(key)
                            .edited(all -> {
                              all.removeFirst();
                              all.set(0, all.getFirst().at(5, 60));
                            }))));
    assertThat(Spot.of(bench.open(Fixture.ROM), moved, key.path(), "sprites[1].x").map(Spot::tiles))
        .hasValue(new Rectangle(5, 60, 1, 1));
  }
}
