package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

/// The window around the editors, worked through the panel that docs/reference/workbench.md
/// teaches.
class WorkbenchIT extends Gui {
  private void installPanel(String version, String title) {
    String page = Text.read(ROOT.resolve("docs/reference/workbench.md"));
    String source = page.replaceFirst("(?s).*?```java\npackage example;(.*?)```.*", "$1");
    Path jar =
        new Jar("health", version)
            .source("example.HealthPanel", source.replace("Sprite Health", title))
            .file("META-INF/services/z3ed.workbench.api.Panel", "example.HealthPanel\n")
            .writeTo(folder.resolve("health.jar"));
    ok("plugin install " + jar.getFileName());
  }

  private void openPanel() {
    installPanel("1", "Sprite Health");
    launch();
    click("button:Health");
  }

  private void set(int sprite, int health) {
    type("input:Sprite " + sprite, health + "\n");
  }

  private void setFromOutside(int sprite, int health) {
    ok("sprite set --sprite %d --health %d".formatted(sprite, health));
  }

  private int saved(int sprite) {
    return json("sprite show --sprite " + sprite).findValue("health").asInt();
  }

  @Test
  void editsAreUndoneSavedAndMergedWithTheCommandLines() {
    openPanel();
    String first = text("input:Sprite 0");
    set(0, 101);
    assertThat(text("label:Dirty")).contains("Unsaved");
    press("ctrl Z");
    assertThat(text("input:Sprite 0")).isEqualTo(first);
    assertThat(text("label:Dirty")).isEqualTo("Saved");
    click("button:Redo");
    assertThat(bytes()).isEqualTo(Fixture.ROM);

    setFromOutside(1, 102);
    awaitText("input:Sprite 1", "102");
    // Neither the view nor Save has seen this one, and the field has had no Enter.
    type("input:Sprite 3", "104");
    setFromOutside(2, 103);
    press("ctrl S");
    assertThat(List.of(saved(0), saved(1), saved(2), saved(3))).containsExactly(101, 102, 103, 104);
    assertThat(text("label:Dirty")).isEqualTo("Saved");

    set(0, 111);
    set(1, 112);
    setFromOutside(0, 121);
    awaitText("label:File", "Save will ask");
    assertThat(refused("button:Save")).contains("1 conflict");
    screenshot("conflict");
    assertThat(saved(1)).isEqualTo(102);
    click("button:Keep the File's");
    assertThat(List.of(saved(0), saved(1))).containsExactly(121, 112);
    assertThat(text("input:Sprite 0")).isEqualTo("121");

    click("button:History");
    click("button:Safe Point…");
    type("input:Name", "<html><b>before the boss\n");
    set(0, 1);
    save();
    choose("list:Steps", "Safe point: <html><b>before the boss");
    screenshot("history");
    ok("history mark elsewhere");
    awaitText("list:Steps", "Safe point: elsewhere");
    click("button:Restore…");
    click("Restore Step/button:Restore");
    assertThat(saved(0)).isEqualTo(121);
    assertThat(text("input:Sprite 0")).isEqualTo("121");

    // A field that goes behind another tab is handed in.
    type("input:Sprite 2", "7");
    click("tab:Overworld Editor");
    Bytes whole = bytes();
    AtomicFile.write(rom, whole.slice(0, 1000));
    assertThat(refused("button:Save")).contains("too small");
    click("menu:File→Save a Copy");
    type("input:File name", "~/kept.sfc\n");
    assertThat(
            json("sprite show --sprite 2 --rom " + home.resolve("kept.sfc"))
                .findValue("health")
                .asInt())
        .isEqualTo(7);
    AtomicFile.write(rom, whole);

    click("menu:File→Quit");
    click("button:Cancel");
    click("menu:File→Quit");
    attempt("Click", on("Unsaved Changes/button:Save").toString());
    assertThat(workbench.onExit().join().exitValue()).isZero();
    assertThat(saved(2)).isEqualTo(7);
  }

  @Test
  void aPolicyStopsASaveAndASignalLosesNoEdit() {
    write(
        ".yaze/policies/rules.yaml",
        """
        version: 1
        policies:
          - name: keep-stats
            type: change_constraint
            severity: critical
            applies_to: all
            forbidden_entries: [sprite]
        """);
    openPanel();
    set(0, 101);
    assertThat(refused("button:Save")).contains("keep-stats");
    assertThat(refused("button:Override and Save")).contains("is not enabled");
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    type("input:Reason", "a harder start");
    screenshot("override");
    click("button:Override and Save");
    assertThat(saved(0)).isEqualTo(101);
    assertThat(ok("policy audit").out()).contains("a harder start");

    set(1, 102);
    installPanel("2", "Hit Points");
    await("the new panel is open", () -> holds("visible:Hit Points"));
    awaitText("input:Sprite 1", "102");
    ok("plugin remove health");
    await("the panel is gone", () -> !holds("exists:button:Health"));

    click("button:Palette");
    type("input:Color", "#FF00FF");
    quit();
    assertThat(errors()).contains("kept as the proposal");
    assertThat(ok("agent diff").out()).contains("102", "#FF00FF");

    // An end that leaves no time is made good at the next start.
    launch();
    expect("hidden:label:Recovered");
    File spare = data.resolve("z3ed/unsaved").toFile();
    assertThat(spare).isEmptyDirectory();
    assertThat(spare.delete()).isTrue();
    AtomicFile.write(spare.toPath(), Bytes.utf8("in the way"));
    click("button:Palette");
    type("input:Color", "#00FFFF\n");
    awaitText("label:Uncopied", "A crash would lose");
    screenshot("uncopied");
    assertThat(spare.delete()).isTrue();
    await("the warning goes", () -> holds("hidden:label:Uncopied"));
    await(
        "the edit is copied",
        () -> spare.isDirectory() && spare.list((_, name) -> name.endsWith(".json")).length > 0);
    workbench.destroyForcibly().onExit().join();

    // Neither a new name and a later edit, nor a thread that has the dead process's number, nor
    // a damaged copy beside it keeps the edits from coming back.
    File copy = spare.listFiles((_, name) -> name.endsWith(".json"))[0];
    var reused = new File(spare, copy.getName().replaceFirst("-\\d+", "-" + unlistedThread()));
    assertThat(copy.renameTo(reused)).isTrue();
    Path renamed = folder.resolve("renamed.sfc");
    assertThat(rom.toFile().renameTo(renamed.toFile())).isTrue();
    env.put("Z3ED_ROM", "renamed.sfc");
    ok(setTile(0, 1, 1, 2));
    var damaged =
        new File(spare, Bytes.utf8(renamed.toString()).sha256().substring(0, 16) + "-0.json");
    AtomicFile.write(damaged.toPath(), Bytes.utf8("{\"version\": 1}"));
    launch();
    awaitText("label:Recovered", "Agent Proposals");
    assertThat(text("label:Error")).contains("not recovered", damaged.getName());
    assertThat(ok("agent diff").out()).contains("#00FFFF");
    assertThat(spare.listFiles()).containsExactly(damaged);
  }

  /// The number of a thread of this JVM, where the system counts them with processes.
  private static long unlistedThread() {
    String[] threads = new File("/proc/self/task").list();
    return threads == null ? 0 : Long.parseLong(threads[1]);
  }

  @Test
  void theWelcomeViewOpensTheDemoAndRemembersIt() {
    env.remove("Z3ED_ROM");
    launch();
    expect("visible:Welcome");
    assertThat(refused("PressKey", "{\"keys\": \"menu S\"}")).contains("Nothing takes");
    assertThat(call("Click", on("shortcut:Save ROM").toString()).toString())
        .contains("not enabled");
    assertThat(attempt("GetZoom", "{\"canvas_id\": \"overworld\"}").err())
        .contains("no ROM is open");
    assertThat(call("Type", on("input:Filename").put("text", "none.sfc\n").toString()).toString())
        .contains("no such file");
    click("button:Try the Demo");
    expect("visible:Overworld Editor");
    click("button:History");
    type("input:Search", "cellar\n");
    expect("visible:Dungeon Editor");
    assertThat(width("list:Rooms")).as("beside a panel").isGreaterThan(150);
    click("button:Message");
    assertThat(width("list:Messages")).as("beside a panel").isGreaterThan(100);
    await("the text has room beside a panel", () -> width("input:Text") > 350);
    click("menu:File→Close ROM");
    click("menu:View→Switch Theme");
    screenshot("welcome");
    click("button:demo.sfc");
    assertThat(text("input:Filename")).endsWith("demo.sfc");
    assertThat(ok("config get workbench.theme").out().strip()).isEqualTo("light");

    Path recent = data.resolve("z3ed/recent.json");
    AtomicFile.write(recent, Bytes.utf8("{\"version\": 1, \"roms\": ["));
    click("menu:File→Close ROM");

    click("menu:File→Open");
    type("input:File name", rom + "\n");
    assertThat(text("input:Filename")).isEqualTo(rom.toString());
    await("the way out is named", () -> errors().contains("move it away"));
    assertThat(recent).content().endsWith("[");
  }

  private int width(String target) {
    String path = expect("exists:" + target).path("resolved_path").asText();
    JsonNode bounds =
        call("DiscoverWidgets", Json.object().put("path_prefix", path).toString())
            .findValue("bounds");
    return bounds.path("max_x").asInt() - bounds.path("min_x").asInt();
  }

  @Test
  void aStartThatCannotWorkSaysWhy() {
    assertThat(shell("env -u DISPLAY z3ed gui").out())
        .contains("there is no display", "--headless");
    fails("gui --headless --log_level loud", 2, "debug, info, warn or error");
    write("notes.sfc", "no ROM");
    assertThat(shell("z3ed gui --headless --rom_file notes.sfc").out())
        .contains("not a LoROM cartridge");
  }
}
