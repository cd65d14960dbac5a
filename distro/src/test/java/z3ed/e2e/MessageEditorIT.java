package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;

class MessageEditorIT extends Gui {
  private static final String TEXT = "input:Text";

  private String message(int id) {
    return json("message get --id " + id).get("text").asText();
  }

  private void show(int id) {
    choose("list:Messages", "#" + id);
  }

  private static ObjectNode row(int id) {
    return on("list:Messages").put("item", "#" + id);
  }

  @Test
  void typedTextReachesItsOwnMessage() {
    ok("message set --id 0x20 --text 'The old well[2]is closed.'");
    String next = message(0x21);
    launch();
    type("input:Search", "old well is\n");
    assertThat(text(TEXT)).isEqualTo("The old well\nis closed.");

    // A pause is enough for an edit, and undo takes that back.
    type(TEXT, "");
    await("the text is applied", () -> holds("enabled:button:Undo"));
    press("ctrl Z");
    assertThat(text(TEXT)).isEqualTo("The old well\nis closed.");

    type(TEXT, "Hello, ");
    click("button:CodeL");
    succeed("Type", on(TEXT).put("text", "!\n\nMind the well."));
    assertThat(text("label:Measure")).startsWith("2 pages.");
    show(0x22);
    type(TEXT, "one two three four five six seven eight nine ten");
    assertThat(text("label:Faults")).contains("overflows the text box");
    screenshot("message-editor");
    click("button:Wrap");
    assertThat(text(TEXT)).contains("\n");

    click("Message/Toolset/button:New");
    type(TEXT, "-- Still typing");
    press("ctrl S");
    assertThat(text("label:Dirty")).isEqualTo("Saved");
    assertThat(message(0x20)).isEqualTo("Hello, [L]![K][2]Mind the well.");
    assertThat(message(0x21)).isEqualTo(next);
    assertThat(message(0x22).replace("[2]", " "))
        .isEqualTo("one two three four five six seven eight nine ten");
    assertThat(message(397)).isEqualTo("-- Still typing");

    write("more.txt", "@0x18D\nA line from a file, which is a good deal too wide for the box.\n");
    click("Message/Toolset/button:Import");
    type("input:File name", "more.txt\n");
    click("button:Wrap the Lines");
    assertThat(text(TEXT)).startsWith("A line from a file").contains("\n");
    click("Message/Toolset/button:Export");
    type("input:File name", "all.txt\n");
    assertThat(folder.resolve("all.txt"))
        .content()
        .contains("@0x18D\nA line from a file", "[2]Mind the well.");
  }

  @Test
  void textThatCannotGoIntoTheRomIsNeverLost() {
    launch();
    click("button:Message");
    show(0x20);
    type(TEXT, "Note: café");
    assertThat(text("label:Faults")).contains("column 5: the game has no character ':'", "'é'");
    assertThat(text("label:Dirty")).contains("Unsaved");

    assertThat(refused("Click", row(0x21))).contains("message 0x020: line 1, column 5");
    assertThat(refused("button:Save")).contains("message 0x020");
    assertThat(refused("menu:File→Close ROM")).contains("message 0x020");
    click("Unsaved Changes/button:Cancel");
    show(0x20);
    assertThat(text(TEXT)).isEqualTo("Note: café");
    succeed("Type", on(TEXT).put("text", "!"));
    press("ctrl Z");
    assertThat(text(TEXT)).isEqualTo("Note: café");

    // Another program changes this message and the next.
    ok("message set --id 0x21 --text Next");
    ok("message set --id 0x20 --text Theirs");
    await("the editor sees that", () -> holds("visible:label:Clash"));
    assertThat(text("label:Clash")).contains("Theirs");
    type(TEXT, "Mine");
    screenshot("message-editor-clash");
    assertThat(refused("button:Save")).contains("was changed while you were typing");
    assertThat(message(0x20)).isEqualTo("Theirs");
    click("button:Apply");

    show(0x21);
    assertThat(text(TEXT)).isEqualTo("Next");
    type(TEXT, "50%");
    click("button:Revert");
    assertThat(text(TEXT)).isEqualTo("Next");
    save();
    assertThat(message(0x20)).isEqualTo("Mine");
    assertThat(message(0x21)).isEqualTo("Next");

    // A patch to the game's code for the dictionary.
    patch(0x0746E8, Bytes.of(0, 0x90));
    awaitText("Message/label:Problem", "dictionary");
  }
}
