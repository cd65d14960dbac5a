package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

class HarnessIT extends Gui {
  @Test
  void anAnswerTellsTheTrueOutcome() throws IOException {
    launch();
    JsonNode nope = failure("Click", "{'target':'button:Nope'}", "Click target 'Nope' not found");
    failure("Click", "{'target':'Overworld'}", "write kind:label");
    failure("Click", "{'target':'button:Undo'}", "'Undo' is not enabled");
    failure("Click", "{'target':'button:Dismiss'}", "'Dismiss' is not visible");
    failure(
        "Click", "{'target':'menu:File→Opne'}", "Did you mean: Main Window/File/menuitem:Open?");
    failure("Type", "{'target':'input:Nope','text':'x'}", "Input field 'Nope' not found");
    failure("Click", "{'target':'menu:File→Save ROM'}", "mean: Main Window/File/menuitem:Save?");
    failure("Type", "{'target':'input:Search','text':'a\\tb'}", "U+0009 cannot be typed");
    failure("PressKey", "{'keys':'ctrl Nope'}", "Unknown key");
    failure("PressKey", "{'keys':'ctrl J'}", "Nothing takes 'ctrl J'");

    failure("Assert", "{'condition':'hidden:label:Eror'}", "'Eror' not found");

    assertThat(click("button:Overworld").get("message").asText())
        .isEqualTo("Clicked button 'Overworld'");
    assertThat(
            succeed("Wait", request("{'condition':'window_visible:Properties'}"))
                .get("message")
                .asText())
        .matches("Condition 'window_visible:Properties' met after \\d+ ms");
    succeed(
        "Assert",
        request("{'widget_key':'Overworld/Toolset/button:Pan','condition':'value_equals:true'}"));
    failure("Click", "{'target':'canvas:Overworld','x':4096,'y':0}", "is outside 'Overworld'");
    failure("Scroll", "{'target':'canvas:Overworld','x':4096,'amount':1}", "is outside");
    failure("Assert", "{'condition':'text_contains:Filename:'}", "needs a text");
    failure("Drag", "{'target':'canvas:Overworld','to_x':2000000000}", "a drag's x");
    failure("Assert", "{'condition':'visible:Dungeon Editor'}", "'Dungeon Editor' is not visible");
    failure("Assert", "{'condition':'value_equals:5'}", "widget_key");
    JsonNode untrue =
        failure("Assert", "{'condition':'text_contains:Filename:zelda3.sfc'}", "does not contain");
    assertThat(untrue.get("actual_value").asText()).isEqualTo(rom.toString());
    assertThat(untrue.get("expected_value").asText()).isEqualTo("zelda3.sfc");
    JsonNode late =
        failure(
            "Wait",
            "{'condition':'element_enabled:Undo','timeout_ms':30}",
            "not met after 30 ms timeout");

    // The input arrives, and the workbench refuses it.
    failure(
        "Type",
        "{'target':'input:Filename','text':'zelda3.sfc\\n','clear_first':true}",
        "zelda3.sfc: no such file");
    expect("text_contains:Filename:zelda3.sfc");

    click("menu:File→Open");
    failure("Click", "{'target':'button:Overworld'}", "covered by the dialog 'Open ROM'");
    failure("Click", "{'target':'shortcut:Save ROM'}", "dialog");
    failure("Assert", "{'condition':'enabled:button:Overworld'}", "is not enabled");
    assertThat(call("SetTile", request("{'canvas_id':'overworld'}")).get("error").asText())
        .contains("covered by the dialog 'Open ROM'");
    expect("visible:Open ROM");
    press("ESCAPE");
    expect("hidden:Open ROM");
    press("menu F");
    press("M");
    expect("value_equals:input:Search:m");

    assertThat(about("GetTestStatus", nope).get("status").asText()).isEqualTo("TEST_STATUS_FAILED");
    assertThat(about("GetTestStatus", late).get("status").asText())
        .isEqualTo("TEST_STATUS_TIMEOUT");
    JsonNode results = about("GetTestResults", untrue);
    assertThat(results.at("/assertions/0/expected_value").asText()).isEqualTo("zelda3.sfc");
    assertThat(results.get("failure_context").asText()).contains("Overworld Editor");
    assertThat(ImageIO.read(new File(results.get("screenshot_path").asText())).getWidth())
        .isGreaterThan(800);
    assertThat(attempt("GetTestResults", request("{'test_id':'harness_1_1'}")).err())
        .contains("not found");

    JsonNode page = call("ListTests", request("{'page_size':2}"));
    assertThat(page.findValuesAsText("name"))
        .containsExactly("Assert: value_equals:input:Search:m", "PressKey: M");
    JsonNode twice =
        call("ListTests", request("{'page_token':%s}".formatted(page.get("next_page_token"))))
            .findParents("name")
            .stream()
            .filter(test -> test.get("name").asText().equals("Click: button:Overworld"))
            .findFirst()
            .orElseThrow();
    assertThat(List.of("total_runs", "pass_count", "fail_count"))
        .map(key -> twice.get(key).asInt())
        .containsExactly(2, 1, 1);
    assertThat(
            succeed("WaitForIdle", request("{'stable_frames':2}"))
                .get("stable_frames_observed")
                .asInt())
        .isEqualTo(2);

    screenshotsStayInTheFolderAndReplaceOnlyPictures();
    expect("visible:Overworld Editor");
    succeed("Click", on("tab:Overworld Editor").put("x", -13));
    expect("hidden:Overworld Editor");
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    click("shortcut:Quit");
    await("the workbench ends", () -> !workbench.isAlive());
    assertThat(workbench.exitValue()).isZero();
  }

  private void screenshotsStayInTheFolderAndReplaceOnlyPictures() throws IOException {
    BufferedImage whole = ImageIO.read(screenshot("harness").toFile());
    succeed("Screenshot", request("{'region':'window:Properties','output_path':'harness.png'}"));
    assertThat(ImageIO.read(folder.resolve("harness.png").toFile()).getWidth())
        .isBetween(100, whole.getWidth() / 2);
    succeed("Screenshot", request("{'window_title':'Overworld Editor','output_path':'new/a.jpg'}"));
    assertThat(read(folder.resolve("new/a.jpg")).u16(0)).isEqualTo(0xD8FF);
    succeed(
        "Screenshot", request("{'region':'full','format':'IMAGE_FORMAT_BMP','output_path':'b'}"));
    assertThat(read(folder.resolve("b")).slice(0, 2).latin1()).isEqualTo("BM");
    failure("Screenshot", "{'window_title':'Nope'}", "'Nope' is not visible");

    write("notes.png", "my notes");
    failure("Screenshot", "{'output_path':'notes.png'}", "not replaced");
    failure("Screenshot", "{'output_path':'hack.sfc'}", "not replaced");
    assertThat(folder.resolve("notes.png")).hasContent("my notes");
    Files.createSymbolicLink(folder.resolve("up"), home);
    for (String path : List.of("../out.png", "up/out.png", home + "/out.png")) {
      Result refused = attempt("Screenshot", Json.object().put("output_path", path).toString());
      assertThat(refused.err()).contains("outside the allowed folder");
      assertThat(refused.exit()).isEqualTo(1);
    }
    assertThat(home.resolve("out.png")).doesNotExist();
  }

  @Test
  void theListenerFollowsItsPluginAndThePreferences() {
    launch();
    int first = port;
    click("button:Overworld");
    click("button:DrawTile");
    click("canvas:Overworld", 40, 40);

    Result second = shell("z3ed gui --headless --enable_test_harness --test_harness_port " + port);
    assertThat(second.exit()).isEqualTo(1);
    assertThat(second.out()).startsWith("error: ").contains(String.valueOf(port), "in use");

    sh("z3ed plugin disable harness-grpc");
    await("the port is free", () -> isFree(first));
    sh("z3ed plugin enable harness-grpc");
    awaitListening(2);
    assertThat(port).isEqualTo(first);
    expect("text_contains:label:Dirty:Unsaved");

    click("menu:Debug→Preferences");
    click("tab:Automation");
    assertThat(text("label:HarnessState")).contains("127.0.0.1:" + port);
    failure("Type", "{'target':'input:Port','text':'70000\\n','clear_first':true}", "65535");
    click("checkbox:Enable Introspection");
    assertThat(attempt("DiscoverWidgets", "{}").err()).contains("introspection is off");
    assertThat(failure("Click", "{'target':'button:Clsoe'}", "not found").toString())
        .doesNotContain("Close");
    assertThat(ok("config list").out())
        .containsPattern("harness.introspection +false")
        .containsPattern("harness.port +50052");
    ok("config set harness.introspection true");
    await("widgets are listed", () -> attempt("DiscoverWidgets", "{}").exit() == 0);

    click("checkbox:Enable Harness");
    await("the port is free", () -> isFree(first));
    ok("config set harness.enabled true");
    awaitListening(3);
    expect("visible:Preferences");
  }

  private static boolean isFree(int port) {
    try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  private static String request(String json) {
    return json.replace('\'', '"');
  }

  private JsonNode about(String operation, JsonNode answer) {
    return call(operation, Json.object().set("test_id", answer.get("test_id")).toString());
  }

  private JsonNode failure(String operation, String json, String message) {
    JsonNode answer = call(operation, request(json));
    assertThat(answer.path("success").asBoolean()).as(json).isFalse();
    assertThat(answer.get("message").asText()).contains(message);
    return answer;
  }
}
