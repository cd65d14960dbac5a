package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.testkit.Fixture;

class CanvasAutomationIT extends Gui {
  @Test
  void aClientPaintsSelectsAndLooksAroundByTile() {
    launch();
    click("button:History");
    click("button:Dungeon");
    assertThat(ask("GetDimensions", "").get("dimensions").toString())
        .isEqualTo("{\"width_tiles\":256,\"height_tiles\":256,\"tile_size\":16}");
    expect("visible:Overworld Editor");
    int before = tile(0x0B, 4, 18);
    assertThat(done("GetTile", "x: 100, y: 50").get("tile_id").asInt()).isEqualTo(before);

    assertThat(error("SetTile", "x: 256, tile_id: 1")).contains("outside the canvas");
    assertThat(error("GetTile", "y: -2147483648")).contains("outside the canvas");
    assertThat(error("SetTiles", "tiles: [{x: 1, tile_id: 1}, {x: 2, tile_id: 9999}]"))
        .contains("9999");
    assertThat(call("GetTile", "{\"canvas_id\": \"nope\"}").get("error").asText())
        .isEqualTo("Canvas not found: nope");
    assertThat(attempt("GetZoom", "{\"canvas_id\": \"nope\"}").err())
        .contains("Canvas not found: nope");

    done("SetTile", "x: 100, y: 50, tile_id: 52");
    assertThat(done("GetTile", "x: 100, y: 50").get("tile_id").asInt()).isEqualTo(52);
    assertThat(
            done("SetTiles", "tiles: [{x: 31, tile_id: 7}, {x: 32, tile_id: 7}]")
                .get("tiles_painted")
                .asInt())
        .isEqualTo(2);
    click("button:Undo");

    assertThat(
            done("SelectTileRect", "rect: {x1: 5, y1: 3, x2: 3, y2: 2}")
                .get("tiles_selected")
                .asInt())
        .isEqualTo(6);
    JsonNode selection = ask("GetSelection", "");
    assertThat(selection.get("selected_tiles")).hasSize(6);
    assertThat("" + selection.get("selection_start") + selection.get("selection_end"))
        .isEqualTo("{\"x\":3,\"y\":2}{\"x\":5,\"y\":3}");
    done("SelectTile", "x: 9, y: 9");
    assertThat(ask("GetSelection", "").get("selected_tiles")).hasSize(1);
    done("ClearSelection", "");
    assertThat(ask("GetSelection", "").get("has_selection").asBoolean()).isFalse();

    assertThat(done("SetZoom", "zoom: 99").get("actual_zoom").asDouble()).isEqualTo(4);
    assertThat(ask("GetZoom", "").get("zoom").asDouble()).isEqualTo(4);
    done("ScrollToTile", "x: 200, y: 100");
    JsonNode region = ask("GetVisibleRegion", "").get("region");
    assertThat(List.of(region.get("min_x").asInt(), region.get("min_y").asInt()))
        .containsExactly(200, 100);
    assertThat(ask("IsTileVisible", "x: 100, y: 50").get("is_visible").asBoolean()).isFalse();
    done("CenterOn", "x: 100, y: 50");
    assertThat(ask("IsTileVisible", "x: 100, y: 50").get("is_visible").asBoolean()).isTrue();
    JsonNode box =
        call("DiscoverWidgets", "{\"path_prefix\": \"Overworld/canvas:Overworld\"}")
            .findValue("bounds");
    JsonNode hit =
        done(
                "ScreenToTile",
                "screen_x: %d, screen_y: %d"
                    .formatted(
                        (box.get("min_x").asInt() + box.get("max_x").asInt()) / 2,
                        (box.get("min_y").asInt() + box.get("max_y").asInt()) / 2))
            .get("tile_info");
    assertThat(
            Stream.of("local_map_id", "map_x", "map_y", "tile_id").map(key -> hit.get(key).asInt()))
        .containsExactly(0x0B, 4, 18, 52);
    assertThat(done("ScreenToTile", "screen_x: 1e30").get("in_canvas_bounds").asBoolean())
        .isFalse();

    assertThat(bytes()).isEqualTo(Fixture.ROM);
    save();
    write("before.sfc", Fixture.ROM);
    assertThat(json("rom diff --rom1 before.sfc --rom2 hack.sfc").get("changes")).hasSize(1);
    assertThat(tile(0x0B, 4, 18)).isEqualTo(52);
  }

  /// `fields` are JSON's, with bare keys.
  private static String request(String fields) {
    return "{canvas_id: \"overworld\"%s}"
        .formatted(fields.isEmpty() ? "" : ", " + fields)
        .replaceAll("(\\w+):", "\"$1\":");
  }

  private JsonNode ask(String operation, String fields) {
    return call(operation, request(fields));
  }

  private JsonNode done(String operation, String fields) {
    return succeed(operation, request(fields));
  }

  private String error(String operation, String fields) {
    Result result = attempt(operation, request(fields));
    assertThat(result.exit()).isEqualTo(1);
    return result.json().get("error").asText();
  }
}
