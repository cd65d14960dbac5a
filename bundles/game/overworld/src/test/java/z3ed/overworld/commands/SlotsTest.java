package z3ed.overworld.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.UserError;
import z3ed.api.command.Edit;
import z3ed.overworld.Entrance;
import z3ed.overworld.Exit;
import z3ed.overworld.ExitDoor;
import z3ed.overworld.HiddenItem;
import z3ed.overworld.HiddenItems;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;
import z3ed.testkit.TestRom;

class SlotsTest {
  private final TestRom rom = new TestRom();

  private void refuses(Edit command, String arguments, String message) {
    assertThatThrownBy(() -> rom.edit(command, arguments))
        .isInstanceOf(UserError.class)
        .hasMessageContaining(message);
  }

  @Test
  void aRemovedEntranceOrHoleIsMarkedAsEditorsDoAndItsSlotIsUsedAgain() {
    refuses(new AddEntrance(), "--map 9 --x 1 --y 2 --leads-to 3", "all 129 entrances are in use");
    refuses(new AddHole(), "--map 9 --x 1 --y 2 --leads-to 3", "all 19 holes are in use");
    rom.edit(new RemoveEntrance(), "--index 5");
    rom.edit(new RemoveHole(), "--index 6");
    assertThat(List.of(rom.bytes().u16(0x0DBA71 + 10), rom.bytes().u16(0x0DB800 + 12)))
        .containsOnly(0xFFFF);
    refuses(new RemoveHole(), "--index 6", "unused already");

    refuses(new AddHole(), "--map 0 --x 1 --y 2 --leads-to 3", "top 8 rows");
    rom.edit(new AddEntrance(), "--map 9 --x 1 --y 2 --leads-to 3");
    rom.edit(new AddHole(), "--map 9 --x 4 --y 2 --leads-to 7");
    assertThat(rom.get(Entrance.ofDoor(5))).isEqualTo(new Entrance(0, 33, 34, 3, 0));
    assertThat(rom.get(Entrance.ofHole(6))).isEqualTo(new Entrance(0, 36, 34, 7, 0));
    assertThat(rom.warnings).singleElement().asString().contains("not a door");
  }

  @Test
  void aNewExitHasACameraAndNothingOfTheSlotsLast() {
    rom.edit(new SetExit(), "--index 0 --door wooden --door-x 1 --door-y 1");
    rom.edit(new RemoveExit(), "--index 0");
    assertThat(rom.bytes().u16(0x015D8A)).isEqualTo(0xFFFF);

    rom.edit(new AddExit(), "--map 2 --x 16 --y 16 --room 0x1100");
    assertThat(rom.get(Exit.ofExit(0)))
        .isEqualTo(new Exit(0x1100, null, 2, 1288, 264, 1168, 184, 1295, 295, 0, -8, 0x592, 0, 0));
    rom.edit(new AddExit(), "--map 2 --x 1 --y 1 --room 0x1100");
    assertThat(rom.warnings.getLast())
        .isEqualTo("exit 0 is from 0x1100 too, and the game uses only exit 61");
    refuses(new AddExit(), "--map 2 --x 1 --y 1 --room 1", "all 79 exits are in use");
  }

  /// What `command` warns of.
  private List<String> warnings(Edit command, String arguments) {
    rom.warnings.clear();
    rom.edit(command, arguments);
    return List.copyOf(rom.warnings);
  }

  @Test
  void aRoomOrWhirlpoolThatLosesItsWayOutIsWarnedOf() {
    rom.edit(new SetExit(), "--index 0 --room 0x104");
    rom.edit(new SetExit(), "--index 1 --room 0x104");
    assertThat(warnings(new RemoveExit(), "--index 1")).isEmpty();
    assertThat(warnings(new SetExit(), "--index 0 --room 0x104")).isEmpty();
    assertThat(warnings(new SetExit(), "--index 0 --room 0x105"))
        .satisfiesExactly(
            first -> assertThat(first).startsWith("the game uses no exit for room 0x105"),
            second -> assertThat(second).startsWith("room 0x104").contains("left with no exit"));
    assertThat(warnings(new RemoveExit(), "--index 0")).isEmpty();

    rom.edit(new SetTransport(), "--index 10 --whirlpool 0x76");
    assertThat(warnings(new SetTransport(), "--index 10 --whirlpool 0x7C"))
        .singleElement()
        .asString()
        .contains("0x76", "leads nowhere");
  }

  @Test
  void theBirdAndTheWhirlpoolsHaveSlotsOfTheirOwn() {
    rom.edit(new RemoveTransport(), "--index 10");
    refuses(new AddTransport(), "--map 2 --x 1 --y 1", "all 9 transports of the bird");
    rom.edit(new RemoveTransport(), "--index 3");
    assertThat(rom.warnings.getLast()).contains("the bird");
    rom.edit(new AddTransport(), "--map 2 --x 1 --y 1 --whirlpool 9");
    rom.edit(new AddTransport(), "--map 2 --x 5 --y 6");
    assertThat(rom.get(Exit.ofTransport(10)))
        .extracting(Exit::whirlpoolFrom, Exit::area)
        .containsExactly(0, 2);
    assertThat(rom.get(Exit.ofTransport(3)))
        .extracting(Exit::area, Exit::x, Exit::y)
        .containsExactly(2, 5, 6);

    rom.edit(new SetTransport(), "--index 10 --whirlpool 2");
    assertThat(rom.bytes().u16(0x016CF8 + 2)).isEqualTo(2);
    refuses(new SetTransport(), "--index 3 --whirlpool 2", "the bird's");
  }

  @Test
  void anExitHasOneDoorWithinItsArea() {
    rom.edit(new MoveExit(), "--index 0 --to-map 2 --to-x 4 --to-y 5");
    rom.edit(new SetExit(), "--index 0 --door none");
    refuses(new SetExit(), "--index 0 --door-x 3", "has no door");
    rom.edit(new SetExit(), "--index 0 --door bombed");
    assertThat(List.of(rom.bytes().u16(0x016367), rom.bytes().u16(0x016405)))
        .containsExactly(0x8388, 0);
    rom.edit(new SetExit(), "--index 0 --door sanctuary --door-y 3");
    assertThat(List.of(rom.bytes().u16(0x016367), rom.bytes().u16(0x016405)))
        .containsExactly(0, 0x0188);
    assertThat(ExitDoor.of(rom.get(Exit.ofExit(0))))
        .isEqualTo(new ExitDoor(ExitDoor.Style.SANCTUARY, 4, 3));
    refuses(new SetExit(), "--index 0 --door-x 32", "outside the area");
    refuses(new SetExit(), "--index 0 --door-x 0 --door-y 0", "for none");
    refuses(new SetExit(), "--index 0", "something to set");
  }

  @Test
  void aSpriteOrItemThatIsChangedKeepsItsPlaceInTheList() {
    rom.edit(new SetSprite(), "--map 0 --index 1 --sprite 8");
    assertThat(rom.get(SpriteList.ofArea(1, 0)).sprites().get(1)).isEqualTo(new Sprite(8, 26, 23));
    rom.edit(new SetItem(), "--map 0 --x 8 --y 20 --item 1");
    assertThat(rom.get(HiddenItems.key(0)).items().getFirst())
        .extracting(HiddenItem::id, HiddenItem::x, HiddenItem::y)
        .containsExactly(1, 8, 20);
  }
}
