package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Point;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

/// The Overworld and Tile16 Editors, on the packed fixture.
class OverworldEditorIT extends Gui {
  private static final String WORLD = "canvas:Overworld";

  private void tool(String name) {
    click("Overworld/Toolset/button:" + name);
  }

  private static int pixel(int tile) {
    return 16 * tile + 8;
  }

  private static ObjectNode at(int x, int y) {
    return on(WORLD).put("x", pixel(x)).put("y", pixel(y));
  }

  private static ObjectNode from(Point tile, int toX, int toY) {
    return on(WORLD)
        .put("from_x", pixel(tile.x))
        .put("from_y", pixel(tile.y))
        .put("to_x", pixel(toX))
        .put("to_y", pixel(toY));
  }

  private static ObjectNode holding(String modifier, ObjectNode request) {
    request.putArray("modifiers").add(modifier);
    return request;
  }

  private void refused(String operation, ObjectNode request, String message) {
    JsonNode answer = call(operation, request.toString());
    assertThat(answer.path("success").asBoolean()).as("%s", answer).isFalse();
    assertThat(answer.path("message").asText()).contains(message);
  }

  /// Takes `item` in the dialog that is open.
  private void answer(String item, String verb) {
    type("input:ChoicesFilter", item);
    click("button:" + verb);
  }

  private List<JsonNode> list(String kind, String options) {
    return json("overworld list-%s %s".formatted(kind, options)).get(kind).valueStream().toList();
  }

  /// The tile of its world that a row of a listing is on.
  private static Point place(JsonNode row) {
    int map = row.get("map").asInt() % 0x40;
    return new Point(32 * (map % 8) + row.get("x").asInt(), 32 * (map / 8) + row.get("y").asInt());
  }

  /// The ids of those on that tile.
  private List<Integer> standing(String kind, String options, int x, int y) {
    return list(kind, options).stream()
        .filter(row -> row.hasNonNull("map") && place(row).equals(new Point(x, y)))
        .map(row -> row.path("id").asInt(-1))
        .toList();
  }

  private List<String> changedEntries() {
    write("clean.sfc", Fixture.ROM);
    return ok("rom diff --rom1 clean.sfc --format json").json().findValuesAsText("entry").stream()
        .distinct()
        .toList();
  }

  /// The pixels of map 0, but for its border and number.
  private static int[] inner(Path picture) {
    try {
      return ImageIO.read(picture.toFile()).getRGB(4, 32, 500, 472, null, 0, 500);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean showsMapZeroOfTheFile() {
    ok("overworld render --map 0 --output map.png");
    succeed("Screenshot", Json.object().put("region", WORLD).put("output_path", "canvas.png"));
    return Arrays.equals(inner(folder.resolve("canvas.png")), inner(folder.resolve("map.png")));
  }

  @Test
  void drawsTilesAndFollowsTheRom() {
    launch();
    click("button:Overworld");
    tool("Markers");
    assertThat(showsMapZeroOfTheFile()).isTrue();

    // A stroke over a border is one step.
    tool("Tile16Editor");
    click("canvas:Tile16Editor", 64, 64);
    expect("value_equals:button:DrawTile:true");
    succeed("Drag", from(new Point(30, 5), 33, 5));
    click("button:Undo");
    expect("disabled:button:Undo");
    tool("Pan");
    assertThat(showsMapZeroOfTheFile()).isTrue();
    click("button:Redo");
    assertThat(showsMapZeroOfTheFile()).isFalse();

    // A picked block, a filled rectangle, and a flood of just that.
    tool("DrawTile");
    succeed("Drag", from(new Point(2, 10), 3, 11).put("type", "RIGHT"));
    assertThat(text("label:Brush")).isEqualTo("2 × 2 tiles");
    succeed("Click", at(10, 10));
    type("input:FindTile", "0123\n");
    succeed("Drag", holding("shift", from(new Point(20, 20), 22, 21)));
    type("input:FindTile", "bush\n");
    succeed("Click", holding("ctrl", at(21, 20)));
    succeed("Click", at(30, 5).put("type", "RIGHT"));
    assertThat(text("label:Brush")).startsWith("0x024");

    // That tile is on the map, which must be repainted.
    click("canvas:Parts", 12, 4);
    click("canvas:Tile8s", 3 * 8, 2 * 8);
    choose("Tile16Editor/combo:Palette", "5");
    refused("Type", on("input:Tile8").put("text", "0x400\n").put("clear_first", true), "1023");
    assertThat(text("input:Tile8")).isEqualTo("0x023");
    JsonNode before = json("overworld show-tile16 --tile 0x24").at("/corners/1");
    click("checkbox:Flip Y");
    click("checkbox:In front of sprites");

    tool("CopyMap");
    succeed("Click", at(70, 40));
    choose("combo:Map", "#0");
    tool("Pan");
    type("Properties/input:Palette", "9\n");
    save();
    assertThat(changedEntries())
        .containsExactlyInAnyOrder(
            "overworld/map/0x00",
            "overworld/map/0x01",
            "overworld/map/0x0A",
            "overworld/tile16/0x024",
            "overworld/area/0x00");
    assertThat(
            List.of(
                tile(0, 30, 5), tile(0, 31, 5), tile(1, 0, 5), tile(1, 1, 5), tile(0x0A, 30, 5)))
        .containsOnly(0x24);
    assertThat(List.of(tile(0, 10, 10), tile(0, 11, 11)))
        .containsExactly(tile(0, 2, 10), tile(0, 3, 11));
    assertThat(List.of(tile(0, 20, 20), tile(0, 22, 21))).containsOnly(0x36);
    assertThat(tile(0, 23, 21)).isNotEqualTo(0x36);
    assertThat(json("overworld show-tile16 --tile 0x24").at("/corners/1"))
        .isEqualTo(
            before
                .<ObjectNode>deepCopy()
                .put("tile", 0x23)
                .put("palette", 5)
                .put("flip_y", !before.get("flip_y").asBoolean())
                .put("priority", !before.get("priority").asBoolean())
                .put("type", Fixture.ROM.u8(0x071459 + 0x23)));
    await("the flash is over", this::showsMapZeroOfTheFile);

    ok("palette set-color --group ow_main --id 0 --index 1 --color #F800F8");
    await("another program's colour shows", this::showsMapZeroOfTheFile);

    tool("ZoomIn");
    assertThat(text("label:Zoom")).isEqualTo("200%");
    tool("ZoomOut");
    tool("ZoomOut");
    assertThat(text("label:Zoom")).isEqualTo("50%");
    expect("visible:Properties");
    tool("Fullscreen");
    expect("hidden:Properties");
    press("ESCAPE");
    expect("visible:Properties");

    // A part that a patch has taken over is named, and the rest goes on.
    patch(0x0DBD10, Bytes.of(0x5C));
    await("the patch is noticed", () -> text("label:Problem").contains("Entrances are left out"));
    tool("Sprites");
    assertThat(text("label:Sprites"))
        .isEqualTo(
            list("sprites", "").stream().filter(row -> row.get("map").asInt() < 0x40).count()
                + " in this world");
  }

  @Test
  void movesAddsAndRemovesWhatStandsThere() {
    JsonNode entrance = list("entrances", "--map 0").getFirst();
    List<JsonNode> items = list("items", "--map 0");
    List<JsonNode> sprites = list("sprites", "--map 0");
    JsonNode exit =
        list("exits", "").stream()
            .filter(row -> row.path("map").asInt(0x40) < 0x40)
            .findFirst()
            .orElseThrow();
    JsonNode transport =
        list("transports", "").stream()
            .filter(row -> row.path("map").asInt(0x40) < 0x40)
            .findFirst()
            .orElseThrow();
    launch();
    click("button:Overworld");

    tool("Entrances");
    succeed("Drag", from(place(entrance), 70, 40));
    assertThat(text("label:Selection")).isEqualTo("Entrance " + entrance.get("index"));
    press("RIGHT");
    type("Properties/input:Y", "9\n");
    click("button:Leads to");
    answer("0x05", "Change");
    succeed("Click", at(3, 12));
    refused("Click", on("button:Add Hole"), "every hole is in use");

    // A search goes to a hole. It cannot lie at the top of an area, but its slot can be used again.
    JsonNode hole =
        list("holes", "").stream()
            .filter(row -> row.get("map").asInt() >= 0x40)
            .findFirst()
            .orElseThrow();
    type("input:Search", "hole " + hole.get("index"));
    choose("list:Results", "#0");
    assertThat(text("combo:World")).isEqualTo("Dark World");
    refused("Drag", from(place(hole), 3, 2), "top 8 rows");
    assertThat(text("Properties/input:Y")).isEqualTo(hole.get("y").asText());
    press("DELETE");
    choose("combo:World", "Light World");
    succeed(
        "Click",
        at(3, 12).put("type", "DOUBLE").set("modifiers", Json.tree("[\"shift\"]", "keys")));
    answer("0x07", "Add");
    assertThat(text("label:Selection")).isEqualTo("Hole " + hole.get("index"));

    tool("Exits");
    succeed("Drag", from(place(exit), 12, 12));
    choose("combo:Door", "bombed");
    assertThat(text("input:Door Y")).isEqualTo("14");
    // The game needs it, so taking it from its room asks first.
    click("button:Remove");
    expect("visible:button:Remove Anyway");
    click("button:Cancel");
    click("button:From room");
    answer("0x127", "Change");
    expect("visible:button:Change Anyway");
    click("button:Cancel");
    tool("Transports");
    succeed("Drag", from(place(transport), 13, 12));

    refused(
        "Type", on("Properties/input:Map").put("text", "040\n").put("clear_first", true), "0x040");
    type("Properties/input:Map", "0x40\n");
    assertThat(text("label:Selection")).isEqualTo("Transport " + transport.get("index"));
    assertThat(text("combo:World")).isEqualTo("Dark World");
    choose("combo:World", "Light World");

    tool("Items");
    succeed("Drag", from(place(items.getFirst()), 70, 41));
    click("button:Item");
    answer("heart", "Change");
    succeed("Click", at(place(items.getLast()).x, place(items.getLast()).y));
    click("button:Remove");

    tool("Sprites");
    succeed("Drag", holding("ctrl", from(place(sprites.getFirst()), 14, 12)));
    // The selection stays with its sprite when the list shifts, and passes to none of its kind.
    succeed("Drag", holding("ctrl", from(new Point(14, 12), 16, 12)));
    succeed("Click", at(14, 12));
    press("DELETE");
    succeed("Click", at(16, 12));
    click("button:Undo");
    assertThat(text("Properties/input:X")).isEqualTo("16");
    succeed("Click", at(14, 12));
    click("button:Redo");
    expect("visible:button:Add Sprite");
    click("button:Undo");
    click("button:Undo");
    choose("combo:State", "Agahnim beaten");
    succeed("Click", at(15, 12));
    click("button:Add Sprite");
    answer("cucco", "Add");

    choose("combo:World", "Dark World");
    succeed("Click", at(15, 12));
    press("INSERT");
    answer("octorok", "Add");
    choose("combo:World", "Light World");

    tool("Music");
    choose("combo:Master Sword Song", "0x07 kakariko");
    screenshot("overworld-music");
    save();

    assertThat(standing("entrances", "--map 0x0A", 71, 41)).containsExactly(5);
    assertThat(standing("holes", "--map 0", 3, 12)).containsExactly(7);
    assertThat(standing("exits", "--map 0", 12, 12)).containsExactly(exit.get("id").asInt());
    assertThat(standing("transports", "--map 0x40", 13, 12)).hasSize(1);
    assertThat(standing("items", "--map 0x0A", 70, 41)).containsExactly(0x0B);
    assertThat(list("items", "--map 0")).hasSize(items.size() - 2);
    assertThat(standing("sprites", "--map 0", 14, 12))
        .containsExactly(sprites.getFirst().get("id").asInt());
    assertThat(list("sprites", "--map 0")).hasSize(sprites.size() + 1);
    assertThat(standing("sprites", "--map 0 --state 2", 15, 12)).containsExactly(0x0B);
    assertThat(bytes().u8(0x014303 + 128)).isEqualTo(Fixture.ROM.u8(0x014303 + 128) / 16 * 16 + 7);
    assertThat(bytes().u8(0x014303 + 64)).isEqualTo(Fixture.ROM.u8(0x014303 + 64));
    assertThat(bytes().u16(0x016367 + 2 * exit.get("index").asInt()) & 0x8000).isNotZero();
    assertThat(standing("sprites", "--map 0x40 --state 1", 15, 12)).containsExactly(8);
    assertThat(list("sprites", "--map 0x40 --state 2"))
        .isEqualTo(list("sprites", "--map 0x40 --state 1"));
    assertThat(changedEntries()).hasSize(11);

    // A preview points out where a sprite was, and takes no edit.
    tool("Sprites");
    choose("combo:State", "Zelda rescued");
    succeed("Click", at(14, 12));
    propose("overworld remove-sprite --map 0 --index 0");
    click("button:ProposalDrawer");
    click("button:Show in Editor");
    String previewed = text("label:Sprites");
    Point gone = place(sprites.getFirst());
    succeed("Click", at(gone.x, gone.y));
    expect("visible:button:Add Sprite");
    refused("Drag", from(new Point(14, 12), 14, 13), "preview");
    assertThat(text("Properties/input:Y")).isEqualTo("12");
    click("button:End Preview");
    succeed("Click", at(gone.x, gone.y));
    assertThat(text("label:Selection")).isEqualTo("Sprite 0");
    press("ESCAPE");
    assertThat(text("label:Sprites")).isNotEqualTo(previewed);
  }
}
