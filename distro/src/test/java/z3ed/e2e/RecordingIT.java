package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;

/// A real mouse and keyboard, on a display of its own that the window fills.
class RecordingIT extends Gui {
  private final List<Process> started = new ArrayList<>();
  private String display = "";
  private JsonNode widgets;
  private Path script;

  /// Every workbench of `launch` gets a window too.
  @Override
  ProcessBuilder process(List<String> command) {
    ProcessBuilder builder =
        super.process(command.stream().filter(word -> !word.equals("--headless")).toList());
    builder.environment().put("DISPLAY", display);
    return builder;
  }

  @AfterEach
  void stop() {
    started
        .reversed()
        .forEach(process -> {
          process.destroy();
          process.onExit().join();
        });
  }

  @Test
  void whatAPersonDoesReplaysToTheSameRom() throws IOException {
    require("Xvfb");
    require("xdotool");
    JsonNode entrance = json("overworld list-entrances --map 0").at("/entrances/0");
    int x = 24;
    int y = 14;
    ok(
        "overworld move-entrance --index %s --to-map 0 --to-x %d --to-y %d"
            .formatted(entrance.get("index"), x, y));
    Bytes before = bytes();
    Process server =
        start("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp");
    display = ":" + server.inputReader(UTF_8).readLine();

    // One that records has no listener, so another tells where to point.
    launch();
    click("button:Overworld");
    click("Toolset/button:Entrances");
    click("canvas:Overworld", 16 * x + 8, 16 * y + 8);
    widgets = call("DiscoverWidgets", "{}");
    keysReturnToTheEditorWhenAPanelCloses();
    aDialogThatFollowsAnotherGetsTheKeys();
    quit();

    script = folder.resolve("hand.jsonl");
    Process recording =
        start(LAUNCHER.toString(), "agent", "test", "record", "--suite", "hand.jsonl");
    assertThat(recording.errorReader(UTF_8).lines().anyMatch(line -> line.contains("Recording to")))
        .isTrue();
    hand(clickOn("Toolset/button:DrawTile"), "button:DrawTile");
    hand(onTile(20, 20) + " click 3", "right");
    // The pauses keep the moves apart, which the window would otherwise merge.
    hand(
        String.join(
            " sleep 0.3 ",
            onTile(3, 3) + " mousedown 1",
            onTile(7, 3),
            onTile(9, 5),
            onTile(7, 6) + " mouseup 1"),
        "via");
    hand(onTile(10, 10) + " click 1 sleep 0.2 key ctrl+j ctrl+z", "ctrl Z");
    hand(clickOn("Toolset/button:Entrances"), "button:Entrances");
    hand(
        onTile(x, y)
            + " mousedown 1 "
            + onTile(x + 1, y + 1)
            + " "
            + onTile(x + 3, y + 2)
            + " mouseup 1",
        "\"to_x\"");
    hand(clickOn("Properties/input:Y") + " sleep 0.2 key ctrl+a 9 Return", "ENTER");
    hand(onTile(0, 0) + " keydown ctrl click 4 keyup ctrl", "amount");
    hand(clickOn("combo:World") + pick(48), "Dark World");
    hand(
        clickOn("Toolset/button:DrawTile") + " " + onTile(12, 12) + " click 1", "canvas:Overworld");

    hand(clickOn("menu:File") + pick(91), "menuitem:Save");
    await("the ROM is saved", () -> !bytes().equals(before));
    // Of quitting, only the Save that Enter chooses is a step.
    hand(onTile(14, 14) + " click 1", "canvas:Overworld");
    sh("xdotool key ctrl+q");
    await(
        "the recording ends",
        () -> sh("xdotool sleep 0.5 key Return").isEmpty() && !recording.isAlive());
    assertThat(recording.exitValue()).isZero();
    assertThat(script).content().endsWith("\"button:Save\"}\n").doesNotContain("ctrl Q", "ctrl J");

    Bytes byHand = bytes();
    int brush = tile(0, 20, 20);
    assertThat(List.of(tile(0, 3, 3), tile(0, 7, 6))).containsOnly(brush);
    assertThat(tile(0, 10, 10)).as("the tile that was undone").isNotEqualTo(brush);
    assertThat(json("overworld list-entrances --map 0").get("entrances"))
        .filteredOn(one -> one.get("index").equals(entrance.get("index")))
        .map(one -> new Point(one.get("area_x").asInt(), one.get("area_y").asInt()))
        .containsExactly(new Point(x + 3, 9));

    for (String where : List.of("launch", "headless")) {
      Path copy = write(where + ".sfc", before);
      sh("z3ed agent test replay hand.jsonl --%1$s --in-place --rom %1$s.sfc".formatted(where));
      assertThat(read(copy).sha256())
          .as("%s%n%s", where, Text.read(script))
          .isEqualTo(byHand.sha256());
    }
  }

  /// Only a real window has a focus to lose.
  private void keysReturnToTheEditorWhenAPanelCloses() {
    sh("xdotool " + onTile(0, 0) + " click 1 " + clickOn("button:History"));
    await("the panel opens", () -> holds("visible:History"));
    sh("xdotool sleep 0.3 mousemove 1161 74 click 1");
    await("the panel closes", () -> !holds("visible:History"));
    await(
        "a key zooms the maps",
        () -> sh("xdotool key minus").isEmpty() && !text("label:Zoom").equals("100%"));
  }

  private void aDialogThatFollowsAnotherGetsTheKeys() {
    write("taken", "");
    sh("xdotool key ctrl+shift+s");
    await("the chooser opens", () -> holds("visible:Save a Copy"));
    sh("xdotool sleep 0.3 key ctrl+a t a k e n Return");
    await("it asks", () -> holds("visible:Replace File"));
    await(
        "Escape answers",
        () -> sh("xdotool key Escape").isEmpty() && !holds("visible:Replace File"));
  }

  private Process start(String... command) throws IOException {
    started.add(process(List.of(command)).start());
    return started.getLast();
  }

  /// Runs xdotool's `commands`, and waits until the script's last step tells of `recorded`.
  private void hand(String commands, String recorded) {
    int before = steps().size();
    sh("xdotool " + commands);
    try {
      await(
          recorded + " is recorded",
          () -> steps().size() > before && steps().getLast().contains(recorded));
    } catch (AssertionError e) {
      throw new AssertionError(String.join("\n", steps()), e);
    }
  }

  private List<String> steps() {
    return Files.exists(script) ? Text.read(script).lines().toList() : List.of();
  }

  private JsonNode bounds(String id) {
    return widgets.findParents("path").stream()
        .filter(widget -> widget.get("path").asText().endsWith(id))
        .findFirst()
        .orElseThrow()
        .get("bounds");
  }

  private String clickOn(String id) {
    JsonNode box = bounds(id);
    return "mousemove %d %d click 1"
        .formatted(box.path("min_x").asInt() + 10, box.path("min_y").asInt() + 10);
  }

  /// Clicks what has dropped down, so many pixels below the pointer.
  private static String pick(int below) {
    return " sleep 0.5 mousemove_relative 20 %d sleep 0.1 click 1".formatted(below);
  }

  private String onTile(int x, int y) {
    JsonNode box = bounds("canvas:Overworld");
    return "mousemove %d %d"
        .formatted(box.path("min_x").asInt() + 16 * x + 8, box.path("min_y").asInt() + 16 * y + 8);
  }
}
