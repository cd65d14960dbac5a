package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Words;
import z3ed.testkit.Fixture;

/// A client that shares no code with z3ed, and knows the services only by reflection.
class GrpcurlIT extends Gui {
  private static final String HARNESS = "yaze.test.ImGuiTestHarness/";

  @BeforeEach
  void start() {
    require("grpcurl");
    launch();
  }

  @Test
  void itPaintsATileDragsAnEntranceAndSaves() {
    JsonNode entrance = json("overworld list-entrances --map 0").at("/entrances/0");
    int x = entrance.get("area_x").asInt();
    int y = entrance.get("area_y").asInt();

    step("Click", "{'target':'button:Overworld','type':'LEFT'}");
    step("Click", "{'target':'Overworld/Toolset/button:DrawTile'}");
    step("Click", "{'target':'Overworld/Toolset/button:Tile16Editor'}");
    // The sheet has eight tiles to a row.
    step(
        "Click",
        "{'target':'canvas:Tile16Editor','x':%d,'y':%d}".formatted(middle(52 % 8), middle(52 / 8)));
    step("Click", "{'target':'canvas:Overworld','x':%d,'y':%d}".formatted(middle(100), middle(50)));
    step("Click", "{'target':'Overworld/Toolset/button:Entrances'}");
    step(
        "Drag",
        "{'target':'canvas:Overworld','from_x':%d,'from_y':%d,'to_x':%d,'to_y':%d}"
            .formatted(middle(x), middle(y), middle(x + 3), middle(y + 2)));
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    step("Click", "{'target':'menu:File→Save'}");

    write("expected.sfc", Fixture.ROM);
    ok(setTile(0, 100, 50, 52) + " --rom expected.sfc");
    ok(
        "overworld move-entrance --index %s --to-map 0 --to-x %d --to-y %d --rom expected.sfc"
            .formatted(entrance.get("index"), x + 3, y + 2));
    assertThat(json("rom diff --rom1 expected.sfc --rom2 hack.sfc").get("changes")).isEmpty();
    assertThat(tile(0, 100, 50)).isEqualTo(52);
  }

  @Test
  void yazesExamplesWorkAndFailuresAreTold() {
    assertThat(sh("grpcurl -plaintext 127.0.0.1:%d list".formatted(port)))
        .contains(
            "yaze.test.ImGuiTestHarness",
            "yaze.proto.RomService",
            "yaze.proto.CanvasAutomation",
            "v1alpha");
    assertThat(
            sh(
                "grpcurl -plaintext 127.0.0.1:%d describe yaze.test.ImGuiTestHarness"
                    .formatted(port)))
        .contains("rpc Drag ( .yaze.test.DragRequest )");
    String withProto =
        "-import-path %s -proto imgui_test_harness.proto"
            .formatted(Words.quote(ROOT.resolve("distro/target/z3ed/sdk/proto").toString()));
    assertThat(
            grpcurl(withProto, HARNESS + "Ping", "{'message':'test'}")
                .json()
                .get("message")
                .asText())
        .isEqualTo("Pong: test");

    step("Click", "{'target':'button:Overworld','type':'LEFT'}");
    step("Wait", "{'condition':'window_visible:Overworld Editor','timeout_ms':5000}");
    step("Assert", "{'condition':'visible:Main Window'}");
    for (String tool :
        List.of(
            "DrawTile",
            "Pan",
            "Entrances",
            "Exits",
            "Sprites",
            "Items",
            "Tile16Editor",
            "ZoomIn",
            "ZoomOut",
            "Fullscreen",
            "Fullscreen")) {
      step("Click", "{'target':'Overworld/Toolset/button:%s','type':'LEFT'}".formatted(tool));
    }
    step("Type", "{'target':'input:Search','text':'tile16','clear_first':true}");
    step("Assert", "{'condition':'text_contains:Search:tile16'}");
    JsonNode shot = step("Screenshot", "{'region':'window:Overworld Editor','format':'PNG'}");
    assertThat(read(Path.of(shot.get("filePath").asText())).slice(1, 3).latin1()).isEqualTo("PNG");

    JsonNode typo =
        grpcurl("", HARNESS + "Click", "{'target':'Overworld/Toolset/button:DrawTyle'}").json();
    assertThat(typo.path("success").asBoolean()).isFalse();
    assertThat(typo.get("message").asText())
        .contains("Did you mean", "Overworld/Toolset/button:DrawTile");
    assertThat(grpcurl("", HARNESS + "Screenshot", "{'output_path':'../out.png'}").out())
        .contains("PermissionDenied", "outside the allowed folder", "hint: ");
    assertThat(
            grpcurl("", "yaze.proto.RomService/ReadBytes", "{'offset':4294967295,'length':2}")
                .out())
        .contains("OutOfRange");
  }

  private static int middle(int tile) {
    return 16 * tile + 8;
  }

  private Result grpcurl(String options, String method, String json) {
    return shell(
        "grpcurl -plaintext %s -d '%s' 127.0.0.1:%d %s"
            .formatted(options, json.replace('\'', '"'), port, method));
  }

  private JsonNode step(String operation, String json) {
    Result result = grpcurl("", HARNESS + operation, json);
    assertThat(result.out()).as(json).contains("\"success\": true");
    return result.json();
  }
}
