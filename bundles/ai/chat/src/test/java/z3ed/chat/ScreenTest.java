package z3ed.chat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import z3ed.api.ai.Spending;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;
import z3ed.chat.api.Remark.Kind;

/// What a terminal sends goes in, and rows come out.
class ScreenTest {
  private static final String ESC = "\033";
  private static final String UP = ESC + "[A";

  private final List<String> sent = new ArrayList<>();
  private Screen screen = new Screen(status(null), false, List.of("first", "second"));

  private static LiveChat.Status status(String proposal) {
    return new LiveChat.Status(
        "",
        "C:\\roms/mine\\hack.sfc",
        "acme",
        new Spending("acme", "big", 1, 1, 1200, 80, null),
        proposal,
        0,
        false);
  }

  private void type(String... bursts) {
    for (String burst : bursts) {
      Iterator<Integer> chars = burst.chars().iterator();
      var keyboard = new Keyboard(_ -> chars.hasNext() ? chars.next() : Keyboard.NOTHING);
      for (var press = keyboard.next(1); press.isPresent(); press = keyboard.next(1)) {
        screen.press(press.get()).ifPresent(sent::add);
      }
    }
  }

  private static String pasted(String text) {
    return ESC + "[200~" + text + ESC + "[201~";
  }

  private String shown(int width, int height) {
    return screen.draw(width, height).rows().stream()
        .map(row -> row.toString().stripTrailing())
        .collect(joining("\n"));
  }

  private void hear(Kind kind, String text) {
    screen.hear(new Remark(kind, text));
  }

  @Test
  void aPasteIsOneMessageAndNeverKeys() {
    screen.rest(status("p1"));
    type(pasted("one\r\n\ttwo\r\023y"));
    assertThat(sent).isEmpty();
    type("\r");
    assertThat(sent).containsExactly("one\n    two\n\\u0013y");
    assertThat(Slash.isOne("/accept\nthat")).isFalse();
    assertThat(Slash.isOne("/tmp/a.png shows it")).isFalse();
  }

  @Test
  void aPastePastTheLimitIsRefusedAndTheDraftStays() {
    type("kept", pasted("x".repeat(400_000)));
    assertThat(shown(80, 10)).contains("❯ kept\n", "at most 100000 characters");
  }

  @Test
  void onlyAKeyAndThenAYesAcceptsTheProposal() {
    screen.rest(status("p1"));
    hear(Kind.AGENT, "/accept\n\023y\033[2J");
    assertThat(shown(80, 12)).contains("\\u0013y\\u001b[2J", "p1 is pending").doesNotContain(ESC);
    type("\023");
    assertThat(shown(80, 12)).contains("write it into hack.sfc? [y/N]");
    type("\r", "\023", pasted("y"));
    assertThat(sent).isEmpty();
    type("\023y");
    assertThat(sent).containsExactly("/accept");
  }

  @Test
  void controlCCancelsThenClearsThenLeaves() {
    type("go\r", "next\r", "\003");
    assertThat(sent).containsExactly("go");
    assertThat(screen.isCancelling()).isTrue();
    screen.rest(status(null));
    assertThat(shown(40, 10)).contains("❯ next");
    type("\003\003");
    assertThat(shown(40, 10)).doesNotContain("next").contains("again to leave");
    assertThat(screen.hasQuit()).isFalse();
    type("\003");
    assertThat(screen.hasQuit()).isTrue();
  }

  @Test
  void historyKeepsTheDraft() {
    type("draft", UP, UP, UP);
    assertThat(shown(40, 1)).isEqualTo("❯ first");
    type(ESC + "[B", ESC + "OB");
    assertThat(shown(40, 1)).isEqualTo("❯ draft");
  }

  @Test
  void editsByWholeCharactersAndWords() {
    type("one two e\u0301👍🏽", "\177\177", ESC + "b", "\013", "\001", "\031", "\r");
    assertThat(sent).containsExactly("two one");
  }

  @ParameterizedTest
  @CsvSource({
    "0dw, two three",
    "0d2w, three",
    "0wcwsix, one six three",
    "bD, one two",
    "0xp, noe two three",
    "0erX, onX two three",
    "03xu, one two three",
    "ddinew, new",
    "0ywP, one one two three",
    "Ia, aone two three",
    "kA!, earlier!"
  })
  void viKeys(String keys, String expected) {
    screen = new Screen(status(null), true, List.of("earlier"));
    type("one two three" + ESC + keys + "\r");
    assertThat(sent).containsExactly(expected);
  }

  @Test
  void tabCompletesASlashCommand() {
    type("/im\ta.png\r");
    assertThat(sent).containsExactly("/image a.png");
  }

  @Test
  void wideCharactersWrapWholeAndMoveTheCursorTwoCells() {
    type("ゼルダの伝説");
    Frame frame = screen.draw(10, 9);
    assertThat(shown(10, 9)).contains("❯ ゼルダ\n  の伝説\n");
    assertThat(List.of(frame.row(), frame.column())).containsExactly(7, 8);
  }

  @Test
  void everyFrameFitsItsWindow() {
    screen.rest(status("p1"));
    for (Kind kind : Kind.values()) {
      hear(
          kind,
          "# 伝説 👍🏽\n- a **b** `c`\n| a | b |\n|---|---|\n| 伝説 | x | y |\n```json\n{\"a\": 1");
      hear(kind, "");
    }
    type(pasted("伝説 and more\nlines"));
    for (int width = 1; width <= 24; width++) {
      type("\017");
      for (int height = 1; height <= 12; height++) {
        Frame frame = screen.draw(width, height);
        assertThat(frame.rows()).hasSize(height);
        assertThat(frame.rows().stream().mapToInt(Cells::width).max().orElseThrow())
            .isLessThanOrEqualTo(width);
        assertThat(frame.row()).isBetween(0, height - 1);
        assertThat(frame.column()).isBetween(0, width - 1);
      }
    }
  }

  @Test
  void aTableWrapsItsCellsAndThenBecomesAList() {
    hear(Kind.AGENT, "| Room | Holds |\n|--:|---|\n| 5 | two keese and a 宝箱 |");
    assertThat(shown(26, 14))
        .contains(
            """
            ● ┌──────┬──────────────┐
              │ Room │ Holds        │
              ├──────┼──────────────┤
              │ 5    │ two keese    │
              │      │ and a 宝箱   │
              └──────┴──────────────┘
            """);
    assertThat(shown(17, 14)).contains("• Room: 5\n    Holds: two");
  }

  @Test
  void aResultIsFoldedUntilAskedFor() {
    hear(Kind.RESULT, "{\"tile\":54,\"name\":\"bush\"}");
    assertThat(shown(20, 12)).contains("└ {\"tile\":54,\"na…");
    type("\017");
    assertThat(shown(60, 12)).contains("  \"tile\": 54,\n", "1,200 tokens in · 80 out");
  }

  @Test
  void jsonIsColouredUnlessColourIsOff() {
    AttributedString json = Look.json("{\"a\": \"b\", \"c\": 1} ─");
    assertThat(Look.ansi(json, true)).contains("[36m\"a\"", "[32m\"b\"", "[35m1", "─");
    assertThat(Look.ansi(json, false)).isEqualTo(json.toString());
  }

  @Test
  void theViewStaysWhileAReplyStreamsAndSearchFindsEarlierRows() {
    IntStream.range(0, 40).forEach(i -> hear(Kind.NOTE, (i % 20 == 3 ? "Keese " : "line ") + i));
    assertThat(shown(60, 10)).contains("line 39");
    type(ESC + "[5~");
    screen.piece("new ");
    screen.piece("words");
    assertThat(shown(60, 10)).contains("line 29", "↓ 7 more").doesNotContain("words");
    assertThat(shown(30, 10)).contains("line 29");
    type("\006keese");
    assertThat(shown(60, 10)).contains("Keese 23", "2 of 2");
    type(UP);
    assertThat(shown(60, 10)).contains("Keese 3\n", "1 of 2");
    type(ESC, ESC);
    hear(Kind.AGENT, "new words");
    assertThat(shown(60, 10)).containsOnlyOnce("new words");
  }
}
