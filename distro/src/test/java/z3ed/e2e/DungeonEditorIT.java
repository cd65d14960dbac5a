package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;

class DungeonEditorIT extends Gui {
  /// The fixture has nothing in it.
  private static final String ROOM = " --room 0x0F";

  private static final String CANVAS = "canvas:Dungeon";

  private void dungeon(String... edits) {
    write(
        "setup.z3ed",
        Stream.of(edits)
            .map(edit -> "dungeon " + edit + ROOM + "\n")
            .collect(Collectors.joining()));
    ok("script run setup.z3ed");
  }

  private void open() {
    launch();
    click("button:Dungeon");
    type("input:RoomsFilter", "0x0F\n");
    assertThat(text("label:Room")).startsWith("0x00F");
  }

  /// Some fields of each row that a list command gives.
  private List<String> listed(String things, String... fields) {
    return json("dungeon list-" + things + ROOM)
        .get(things)
        .valueStream()
        .map(row ->
            Stream.of(fields)
                .map(field -> row.path(field).asText())
                .collect(Collectors.joining(" ")))
        .toList();
  }

  private void add(String what, String name) {
    click("button:Add" + what);
    type("input:ChoicesFilter", name + "\n");
  }

  private String selected() {
    return text("list:Contents");
  }

  @Test
  void aRoomIsFurnishedWithMouseAndKeys() {
    dungeon(
        "add-object --object 0x0C5 --x 8 --y 8 --size 5",
        "add-object --object statue --x 10 --y 10",
        "add-object --object 0x009 --x 40 --y 20 --size 4",
        "add-pot --item heart --x 40 --y 40",
        "add-sprite --sprite keese --x 5 --y 20 --drop small",
        "add-door --wall north --position 0");
    open();

    // The statue stands on the floor, and a diagonal wall leaves a corner of its extent bare.
    click(CANVAS, 84, 84);
    assertThat(selected()).isEqualTo("statue (10, 10)");
    click(CANVAS, 84, 84);
    assertThat(selected()).startsWith("patterned floor");
    drag(CANVAS, 84, 84, 101, 93);
    drag(CANVAS, 144, 136, 176, 104);
    click("button:ToFront");
    assertThat(text("label:Covers")).isEqualTo("12 × 4 tiles");
    click(CANVAS, 324, 164);
    assertThat(selected()).contains("(40, 20)");
    press("2");
    click(CANVAS, 396, 196);
    expect("exists:input:Palette");

    drag(CANVAS, 328, 328, 360, 328);
    drag(CANVAS, 128, 44, 380, 50);
    click("button:Type");
    type("input:ChoicesFilter", "small key door\n");
    drag(CANVAS, 88, 328, 120, 345);
    press("LEFT");
    press("ctrl D");
    choose("combo:Drops", "none");

    click(CANVAS, 200, 400);
    add("Chest", "hookshot");
    type("input:X", "26\n");
    click(CANVAS, 300, 400);
    click("button:AddTorch");
    click("checkbox:Lit from the start");
    add("Object", "fairy statue");
    assertThat(selected()).startsWith("fairy statue");
    press("DELETE");
    type("input:Palette", "0x03\n");
    assertThat(text("label:Sprites")).isEqualTo("Sprites 2/16");
    screenshot("dungeon-editor");
    save();

    assertThat(listed("objects", "id", "x", "y", "size", "layer"))
        .containsExactly(
            "285 10 10 0 1", "4015 44 40 0 1", "197 10 9 8 1", "3993 26 50 0 1", "9 40 20 4 2");
    assertThat(listed("pots", "x", "y", "name")).containsExactly("44 40 heart");
    assertThat(listed("chests", "name")).containsExactly("hookshot");
    assertThat(listed("doors", "type", "position")).containsExactly("28 2");
    assertThat(listed("sprites", "x", "y", "drop")).containsExactly("6 21 small_key", "7 22 ");
    assertThat(listed("torches", "x", "y", "lit")).containsExactly("37 50 true");
    assertThat(ok("dungeon describe-room" + ROOM).out()).contains("palette 0x03");
  }

  @Test
  void theSelectionAndTheViewStayTrueThroughRefusalsUndoAndOtherWrites() {
    dungeon(
        IntStream.range(0, 16)
            .mapToObj(x -> "add-sprite --sprite keese --y 10 --x " + x)
            .toArray(String[]::new));
    open();
    click(CANVAS, 40, 168);
    assertThat(refused("button:Duplicate")).contains("limit of 16");
    call("Type", on("input:X").put("text", "40\n").put("clear_first", true).toString());
    assertThat(text("label:Error")).contains("0 to 31");
    assertThat(text("input:X")).isEqualTo("2");
    assertThat(text("label:Sprites")).isEqualTo("Sprites 16/16");

    drag(CANVAS, 40, 168, 40, 200);
    click("button:Undo");
    assertThat(selected()).isEqualTo("keese (2, 10)");

    ok("dungeon remove-sprite --x 0 --y 10" + ROOM);
    awaitText("label:Sprites", "Sprites 15/16");
    assertThat(selected()).isEqualTo("keese (2, 10)");
    click("button:Delete");

    click(CANVAS, 88, 168);
    ok("dungeon remove-sprite --x 5 --y 10" + ROOM);
    awaitText("label:Sprites", "Sprites 13/16");
    press("DELETE");
    save();
    assertThat(listed("sprites", "x")).hasSize(13).startsWith("1", "3", "4", "6");

    // What is being typed outlasts a change to another field.
    String blockset = text("input:Blockset");
    type("input:Blockset", "0x02");
    ok("dungeon set-room --palette 5" + ROOM);
    awaitText("input:Palette", "0x05");
    assertThat(text("input:Blockset")).isEqualTo("0x02");
    // Undo takes it back before any read has seen it.
    click("button:Undo");
    assertThat(text("input:Blockset")).isEqualTo(blockset);

    click("button:South");
    assertThat(text("label:Room")).startsWith("0x01F");
    expect("disabled:button:East");
    type("input:Search", "room 0x12");
    press("ENTER");
    assertThat(text("label:Room")).startsWith("0x012");

    propose("dungeon move-sprite --x 9 --y 10 --to-y 12" + ROOM);
    click("button:ProposalDrawer");
    click("button:Show in Editor");
    assertThat(selected()).isEqualTo("keese (9, 12)");
    screenshot("dungeon-reveal");

    // As a patch does that replaces the code which finds the rooms' headers.
    click("button:End Preview");
    patch(0xB5DC, Bytes.of(0x22, 0x00, 0x80, 0x20));
    awaitText("label:Problem", "Room 0x00F cannot be drawn");
    expect("disabled:button:AddSprite");
    screenshot("dungeon-damaged");
  }
}
