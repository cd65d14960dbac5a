package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;
import z3ed.harness.script.ScriptFiles;
import z3ed.testkit.Fixture;

/// Each kind of text file that users type or save reads the same, however their editor saved it.
class TextFilesIT extends Desk {
  /// In a sample, what stands «so» is the user's own text. Elsewhere letter case has no meaning.
  private static final Pattern PIECE = Pattern.compile("«([^»]*)»|[^«]+");

  private static final Map<String, UnaryOperator<String>> VARIANTS =
      Map.of(
          "CRLF", text -> text.replace("\n", "\r\n"),
          "a byte-order mark", text -> "\uFEFF" + text,
          "blank lines", text -> "\n" + text.replace("\n", "\n  \n") + "\n",
          "capitals", TextFilesIT::capitals,
          "no final newline", String::stripTrailing);

  private static final String IMPORT = "rom import --from export --base clean.sfc --dry-run";

  /// @param reading what z3ed makes of the file
  /// @param says a part of that
  record Kind(String file, Function<TextFilesIT, String> reading, String says, String sample) {
    Kind(String file, String command, String says, String sample) {
      this(file, desk -> desk.output(command), says, sample);
    }

    @Override
    public String toString() {
      return file;
    }
  }

  static List<Kind> kinds() {
    return List.of(
        new Kind(
            "edits.txt",
            "script run edits.txt --dry-run",
            "-> #FF0000",
            """
            # A comment
            z3ed palette set-color --group ow_main --id=0x01 --index 3 --color red
            sprite set --sprite "blue soldier" --health 0x1a
            """),
        new Kind(
            ".yaze/policies/rules.yaml",
            "sprite set --sprite 0x4A --health 9 --dry-run",
            "sprite/0x4A may not change",
            """
            version: 1.0
            policies:
              - name: «leave_it»
                type: change_constraint
                severity: critical
                applies_to: all
                enabled: true
                rules:
                  - forbidden_entries: [sprite/0x4a]
              - name: «look_first»
                type: review_requirement
                severity: warning
                applies_to: all
                conditions:
                  - {if: changes > 0, then: require_approval}
                  - {if: modifies_core_logic}
            """),
        new Kind(
            ".yaze/labels.txt",
            "label list",
            "Great Hall",
            """
            # z3ed labels, format 1
            [room]
            0x1a=«Great Hall»
            """),
        new Kind(
            "hack.yaze",
            desk -> desk.output("label import --from hack.yaze --dry-run --format json"),
            "Great Hall",
            """
            [project]
            name=Hack
            [labels_room]
            0x1a=«Great Hall»
            """),
        new Kind(
            "DefaultNames.txt",
            "label import --from DefaultNames.txt --dry-run --format json",
            "Imp",
            """
            [Sprites Names]
            00 «Bird»
            0a «Imp»
            """),
        new Kind(
            "colors.pal",
            "palette import gloves 0 colors.pal --layout packed --start 1 --dry-run",
            "-> #0000FF",
            """
            JASC-PAL
            0100
            2
            255 0 0
            0 0 255
            """),
        new Kind(
            "colors.gpl",
            "palette import gloves 0 colors.gpl --layout packed --start 1 --dry-run",
            "-> #0000FF",
            """
            GIMP Palette
            Name: Gloves
            # A comment
            255 0 0 Red
            0 0 255 Blue
            """),
        new Kind(
            "messages.txt",
            "message import --from messages.txt --dry-run",
            "Hi, [L]![K][2]Bye",
            """
            # A comment
            @0x01a
            «Hi», [l]![k]
            [2]«Bye»
            """),
        new Kind(
            "messages.json",
            "message import --from messages.json --dry-run",
            "Hi, [L]!",
            """
            {«"messages"»: [
              {«"id"»: 26, «"bank"»: "vanilla", «"text"»: "«Hi», [l]!"}]}
            """),
        new Kind(
            "room.yaml",
            "dungeon import-room --room 9 --from room.yaml --dry-run --format json",
            "floor2",
            ROOM),
        new Kind("export/z3ed-export.yaml", IMPORT, "-> ABCDEF", MANIFEST),
        new Kind("export/raw/0x00.yaml", IMPORT, "-> ABCDEF", RAW),
        new Kind(
            "export/sprite/0x4A.yaml",
            IMPORT,
            "-> 26",
            """
            z3ed: 1
            sprite/0x4A:
              - health: 0x1a
            """),
        new Kind(
            ".yaze/stamps/hut.txt",
            "overworld place-stamp hut --map 3 --x 0 --y 0 --dry-run",
            "-> 0x02B",
            """
            # z3ed stamp, format 1
            0x01a     -
            0x01a 0x02b
            """),
        new Kind(
            "chat.txt",
            desk -> desk.output("agent simple-chat --file chat.txt").toLowerCase(Locale.ROOT),
            "(3, 4)",
            """
            # A comment
            What tile is at 3,4 on map 5?
            """),
        new Kind(
            ".yaze/project.json",
            "rom diff",
            "identical",
            """
            «{"version": 1,
              "rom": "hack.sfc", "base": "clean.sfc"}»
            """),
        new Kind(
            "hack_manifest.json",
            "rom write --offset 0x1A1 --bytes 00 --dry-run",
            "manifest protects 0x0001A1",
            """
            {«"protected_regions"»: [
              {«"start"»: "0x0081a0", «"end"»: "0x0081b0"}]}
            """),
        new Kind(
            "../data/z3ed/settings.json",
            "config get agent.max_turns",
            "17",
            """
            «{"version": 1,
              "settings": {"agent.max_turns": "17"}}»
            """),
        guiTest(
            "steps.jsonl",
            """
            # A comment
            {"action": "click", "target": "«button:Save»", "click_type": "right"}
            {"assert": "«visible:Save»", "expect": {"success": «false»}}
            """),
        guiTest(
            "recording.json",
            """
            {«"steps"»: [
              {"action": "click", "target": "«button:Save»", "click_type": "right"}]}
            """),
        guiTest(
            "workflow.yaml",
            """
            workflow: «saving»
            parameters: {«what: Save»}
            steps:
              - click: "«button:{{what}}»"
                click_type: right
            """),
        guiTest(
            "suite.yaml",
            """
            name: «saving»
            config: {timeout_per_test: 1m, retry_on_failure: 1}
            test_groups:
              - name: «smoke»
                tests:
                  - path: «save.jsonl»
                    tags: [«slow»]
            """));
  }

  private static final String MANIFEST =
      """
      z3ed: 1
      export:
        base: %s
        size: 0x100000
      """
          .formatted(Fixture.ROM.sha256());

  private static final String RAW =
      """
      z3ed: 1
      raw:
        - {at: 0x0001a0, bytes: abcdef}
      """;

  private static final String ROOM =
      """
      z3ed: 1
      dungeon/room/0x00a:
        header:
          layer_mode: 0
          collision: 0
          dark: true
          palette: 0x1a
          blockset: 1
          spriteset: 2
          effect: 0
          tag1: 0
          tag2: 0
          hole: {room: 0x1b}
          stairs: [{room: 0}, {room: 0}, {room: 0}, {room: 0}]
        floor1: 5
        floor2: 9
        layout: 5
        message: 0
        pits_hurt: false
        objects: []
        doors:
          - {type: open doorway, wall: north, position: 1}
        pots: []
        torches: []
        blocks: []
      """;

  /// Running one takes a workbench, so this is what would be run.
  private static Kind guiTest(String file, String sample) {
    return new Kind(
        file,
        desk -> ScriptFiles.unconfined(Map.of()).read(desk.folder.resolve(file)).toString(),
        "\"button:Save\",\"type\":\"CLICK_TYPE_RIGHT\"",
        sample);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void readsTheSame(Kind kind) {
    write("clean.sfc", Fixture.ROM);
    write("export/z3ed-export.yaml", MANIFEST);
    write("export/raw/0x00.yaml", RAW);
    write("save.jsonl", "{\"click\": \"button:Save\", \"click_type\": \"right\"}");
    String expected = reading(kind, kind.sample());
    assertThat(expected).contains(kind.says());
    VARIANTS.forEach((name, variant) ->
        assertThat(reading(kind, variant.apply(kind.sample())))
            .as("with " + name)
            .isEqualTo(expected));
  }

  private String reading(Kind kind, String text) {
    Path file = folder.resolve(kind.file());
    var _ = file.getParent().toFile().mkdirs();
    AtomicFile.write(file, Bytes.utf8(text.replaceAll("[«»]", "")));
    return kind.reading().apply(this).replaceAll("line \\d+", "line N");
  }

  private String output(String command) {
    Result result = run(command);
    // A policy's condition is quoted as it was typed.
    return (result.out() + result.err()).replace("CHANGES > 0", "changes > 0");
  }

  private static String capitals(String text) {
    return PIECE
        .matcher(text)
        .replaceAll(piece ->
            Matcher.quoteReplacement(
                piece.group(1) != null ? piece.group() : piece.group().toUpperCase(Locale.ROOT)));
  }
}
