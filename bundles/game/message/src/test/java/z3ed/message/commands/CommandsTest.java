package z3ed.message.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.workspace.Change;
import z3ed.message.Message;
import z3ed.message.codec.FontCodec;
import z3ed.message.codec.MessageCodec;
import z3ed.testkit.Bench;
import z3ed.testkit.Fixture;
import z3ed.testkit.TestRom;

class CommandsTest {
  private final TestRom rom = new TestRom(Fixture.ROM, new MessageCodec(), new FontCodec());

  private String text(int id) {
    return rom.get(Message.key(id)).text().toString();
  }

  private List<Change> importing(String file, String options) {
    rom.files.put("in", Bytes.utf8(file));
    return rom.edit(new Import(), "--from in " + options);
  }

  private List<Integer> search(String query) {
    return rom.query(new Search(), "--query " + Words.quote(query)).messages().stream()
        .map(Search.Match::id)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"all.txt", "all.json"})
  void anExportImportsUnchangedAndBringsScrambledMessagesBack(String name) {
    rom.query(new Export(), "--to " + name);
    assertThat(rom.edit(new Import(), "--wrap --from " + name)).isEmpty();
    assertThat(rom.bytes()).isEqualTo(Fixture.ROM);

    var texts = new ArrayList<>(Fixture.expected("/text/messages").findValuesAsText("text"));
    Collections.shuffle(texts, new Random(2));
    String scrambled =
        IntStream.range(0, 397)
            .mapToObj(id -> "@" + id + "\n" + texts.get(id) + "\n")
            .collect(joining());
    assertThat(importing(scrambled, "")).hasSizeGreaterThan(380);
    rom.edit(new Import(), "--from " + name);
    assertThat(new Bench(new MessageCodec()).diff(Fixture.ROM, rom.bytes())).isEmpty();
    assertThat(rom.bytes().size()).isEqualTo(RomBytes.MIB);
    assertThat(rom.warnings).isEmpty();
  }

  @Test
  void theFileSurvivesAnEditor() {
    rom.edit(new SetMessage(), "--id 1 --text '  two  [2] [3]'");
    rom.query(new Export(), "--to out --id 1,0");
    String file = Text.decode(requireNonNull(rom.files.get("out")), "out");
    assertThat(file).endsWith("\n@0x000\n\n@0x001\n  two [ ]\n[2][ ]\n[3]\n");
    assertThat(importing("\uFEFF" + file.replace("\n", " \t\r\n\r\n"), "")).isEmpty();
    importing("@ $1F # a note\nOne\n# not said\nTwo\n\nThree\n\n\n@397\nNew", "");
    assertThat(List.of(text(0x1F), text(397))).containsExactly("One[2]Two[K][3]Three", "New");
  }

  @Test
  void everyFaultOfAnImportIsListedByMessage() {
    String file =
        "stray\n@5\nFine\n@9\nOlé, olé; [Q]\n@7\n%s\n@8\n%s\n@5\n@x\nlost\n@999\n"
            .formatted("a".repeat(30), "[V]abc\n".repeat(900));
    assertThatThrownBy(() -> importing(file, ""))
        .isInstanceOfSatisfying(
            UserError.class,
            error ->
                assertThat(error.hints())
                    .zipSatisfy(
                        List.of(
                            "line 1: text must follow a heading",
                            "line 911: 'x' is not a number",
                            "message 0x005: it is given twice",
                            "message 0x007: the line \"aaaa",
                            "message 0x008: it is too long",
                            "message 0x009: line 5, column 3: the game has no character 'é'",
                            "message 0x009: line 5, column 9: the game has no character ';'",
                            "message 0x009: line 5, column 11: there is no code [Q]",
                            "message 0x3E7: there is no such message",
                            "nothing was written; --wrap"),
                        (hint, start) -> assertThat(hint).startsWith(start)));
    assertThat(rom.bytes()).isEqualTo(Fixture.ROM);
  }

  @Test
  void yazesBundleIsRead() {
    String bundle =
        """
        {"format": "yaze-message-bundle", "version": 1, "messages": [
          {"id": 0, "bank": "vanilla", "raw": "", "parsed": "", "text": ""},
          {"id": 13, "raw": "Zinash [D:52]r?", "parsed": "Edited", "text": "Zinash [D:52]r?"},
          {"id": 359, "text": "", "raw": "[BANK]A[D:00][D:$1]\\n[2]b", "parsed": "other"},
          {"id": 2, "bank": "expanded", "text": "Hi"}]}
        """;
    assertThatThrownBy(() -> importing(bundle, ""))
        .hasMessageContaining("1 message of yaze's expanded bank");
    rom.warnings.clear();
    assertThat(importing(bundle, "--skip-expanded")).hasSize(1);
    assertThat(text(359)).isEqualTo("A bu d[2]b");
    assertThat(rom.warnings)
        .hasSize(3)
        .anyMatch(warning -> warning.startsWith("message 0x00D: its \"parsed\" differs"));
    importing("[{\"id\": 3, \"parsed_string\": \"Bare\"}]", "");
    assertThat(text(3)).isEqualTo("Bare");
    Map.of(
            "{\"version\": 2, \"messages\": []}", "version 2",
            "{\"rooms\": []}", "not one of yaze's",
            "[{\"id\": 3}]", "message 0x003: it has no \"text\"",
            "[{\"id\": \"3\", \"text\": \"a\"}]", "entry 1 has no \"id\"",
            "[{\"id\": 3, \"text\": \"[D:61]\"}]", "no usable word [D:61]",
            "", "holds no message")
        .forEach((file, fault) ->
            assertThatThrownBy(() -> importing(file, "")).hasMessageContaining(fault));
  }

  @Test
  void searchReadsAsAPlayerDoes() {
    importing(
        "@20\nThe [S:01]old [K][V] well-[V]known[...] [L]'s [UP]\n@21\nup the OLD well[CH2]", "");
    assertThat(search("the old well")).containsExactly(20, 21);
    assertThat(search("well-known...")).containsExactly(20);
    assertThat(search("known… [l]’s")).containsExactly(20);
    assertThat(search("'s up")).isEmpty();
    assertThat(search("well[CH2]")).containsExactly(21);
    assertThat(search("café")).isEmpty();
    assertThat(rom.warnings).singleElement().asString().contains("no character 'é'");
  }

  @Test
  void renderDrawsEachPageWithTheRomsFont() throws IOException {
    rom.edit(new SetMessage(), "--id 0 --text 'a[2]b[3]c[K][V]aR[V][V][V]e'");
    assertThatThrownBy(() -> rom.query(new Render(), "--id 0 --output p.png --page 4"))
        .hasMessageContaining("from 1 to 3");
    rom.query(new Render(), "--id 0 --output p.png --page 2 --scale 1");
    BufferedImage page =
        ImageIO.read(new ByteArrayInputStream(requireNonNull(rom.files.get("p.png")).toArray()));
    // The fourth line has scrolled to the top by the time it would be lost. R is code 0x11.
    var colors = new HashMap<Integer, Integer>();
    for (int y = 0; y < 16; y++) {
      int row = 0x070000 + 16 * (32 + 1 + y / 8 * 16) + 2 * (y % 8);
      for (int x = 0; x < 6; x++) {
        int pixel =
            ((Fixture.ROM.u8(row) >> (7 - x)) & 1) + 2 * ((Fixture.ROM.u8(row + 1) >> (7 - x)) & 1);
        int color = page.getRGB(12 + 6 + x, 12 + y);
        assertThat(colors.computeIfAbsent(pixel, _ -> color)).isEqualTo(color);
      }
    }
    assertThat(colors.values()).hasSizeGreaterThan(2).doesNotHaveDuplicates();
  }
}
