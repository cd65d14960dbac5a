package z3ed.e2e;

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

/// `agent test record`, with a real mouse and keys on a display of its own.
class GuiRecordingIT extends Gui {
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stop() {
    started
        .reversed()
        .forEach(process -> {
          process.destroy();
          process.onExit().join();
        });
  }

  private Process start(ProcessBuilder builder) throws IOException {
    started.add(builder.start());
    return started.getLast();
  }

  /// Its top left corner in the window.
  private Point corner(String id) {
    JsonNode bounds =
        call("DiscoverWidgets", "{\"path_prefix\": \"%s\"}".formatted(id)).findValue("bounds");
    return new Point(bounds.path("min_x").asInt(), bounds.path("min_y").asInt());
  }

  private static String moveTo(Point corner, int x, int y) {
    return " mousemove %d %d sleep 0.05 ".formatted(corner.x + x, corner.y + y);
  }

  @Test
  void whatAPersonDidReplaysToTheSameRom() throws IOException {
    require("Xvfb");
    require("xdotool");
    launch();
    Point tool = corner("Overworld/Toolset/button:DrawTile");
    Point canvas = corner("Overworld/canvas:Overworld");
    quit();
    Bytes before = bytes();
    write("other.sfc", before);

    Process server =
        start(
            process(List.of("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24"))
                .redirectError(ProcessBuilder.Redirect.DISCARD));
    String display = ":" + server.inputReader().readLine();
    Path log = home.resolve("record.log");
    ProcessBuilder record =
        process(
            List.of(LAUNCHER.toString(), "agent", "test", "record", "--suite", "tests/draw.jsonl"));
    record.environment().put("DISPLAY", display);
    Process recording = start(record.redirectErrorStream(true).redirectOutput(log.toFile()));
    await("it records", () -> !recording.isAlive() || Text.read(log).contains("Recording to"));

    Path script = folder.resolve("tests/draw.jsonl");
    var gestures =
        List.of(
            moveTo(tool, 10, 10) + "click 1",
            moveTo(canvas, 24, 24) + "click 3",
            moveTo(canvas, 56, 72)
                + "mousedown 1"
                + moveTo(canvas, 88, 72)
                + moveTo(canvas, 88, 120)
                + "mouseup 1");
    for (String gesture : gestures) {
      sh("DISPLAY=%s xdotool %s".formatted(display, gesture));
      await(
          "the step is in the file",
          () ->
              Files.exists(script)
                  && Text.read(script).lines().count() > gestures.indexOf(gesture));
    }
    // Enter is for the question about the edits, whenever that shows.
    sh("DISPLAY=%s xdotool key ctrl+q".formatted(display));
    await(
        "it has saved and quit",
        () ->
            shell("DISPLAY=%s xdotool sleep 0.5 key Return".formatted(display)).exit() == 0
                && !recording.isAlive());

    assertThat(recording.exitValue()).as(Text.read(log)).isZero();
    assertThat(script).content().endsWith("\"button:Save\"}\n").doesNotContain("ctrl Q", "Unsaved");
    assertThat(tile(0, 5, 7)).isEqualTo(tile(0, 1, 1));
    sh("z3ed agent test replay tests/draw.jsonl --headless --in-place --rom other.sfc");
    assertThat(read(folder.resolve("other.sfc"))).isEqualTo(bytes()).isNotEqualTo(before);
  }
}
