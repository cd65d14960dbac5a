package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.api.Words;

class MessagesIT extends Desk {
  private static final String LONG =
      "“It’s a long way down the well…” she said, and it was a longer way back up again.";

  @Test
  void aLongLineNeedsWrapAndThenShowsInADiff() {
    write("before.sfc", bytes());
    String set = "message set --id 0x20 --text " + Words.quote(LONG);
    fails(set, 1, "message 0x020", "overflows the text box", "--wrap");
    assertThat(json(set + " --wrap").get("changes")).hasSize(1);
    assertThat(json("message get --id 32").get("text").asText())
        .startsWith("\"It's a long way")
        .contains("well[...]\"", "[2]", "[3]");
    assertThat(json("message search --query 'LONGER way back up'").findValuesAsText("id"))
        .containsExactly("32");
    assertThat(ok("rom diff --rom1 before.sfc --rom2 hack.sfc --image d.png").err()).isEmpty();
    assertThat(read(folder.resolve("d.png")).latin1()).contains("PNG");
    fails("message get --id 397", 2, "from 0 to 396");
    ok("history undo");
    assertThat(bytes()).isEqualTo(read(folder.resolve("before.sfc")));
  }

  @Test
  void aMessageTakesALabelAndReplacingAMenuCursorIsPointedOut() {
    ok("label set --type message --id 5 --name greeting");
    assertThat(ok("message set --id greeting --text Hello").out())
        .contains("0x005 (greeting)", "menu cursors");
    assertThat(ok("message set --id 5 --text Goodbye").out()).doesNotContain("menu cursors");
  }

  @Test
  void theDemosSignsAndRoomsHaveSomethingToSay() {
    ok("demo d");
    env.put("Z3ED_ROM", "d/demo.sfc");
    assertThat(ok("overworld describe-map --map 0x40").out()).contains("message 0x0C");
    int message = json("dungeon describe-room --room 0x12").get("message").asInt();
    assertThat(ok("message get --id " + message).out()).startsWith("Mossy Vault");
  }

  /// Case 21.
  @Test
  void anImportListsEveryFaultAndWritesNothingUntilTheyAreFixed() {
    ok("message export --to m.txt");
    String file =
        Text.read(folder.resolve("m.txt"))
            .replaceFirst("@0x010\n[^@]*", "@0x010\nFine.\n")
            .replaceFirst("@0x011\n[^@]*", "@0x011\nSeñor\n")
            .replaceFirst("@0x012\n[^@]*", "@0x012\n" + LONG + "\n");
    write("m.txt", file);
    fails("message import --from m.txt", 1, "2 faults", "0x011: line ", "'ñ'", "0x012: the line");
    assertThat(run("message import --from m.txt --format json").json().findValuesAsText("id"))
        .containsExactly("17", "18");
    write(
        "many.txt",
        IntStream.range(0, 50).mapToObj("@%d\nñ\n"::formatted).collect(Collectors.joining()));
    assertThat(run("message import --from many.txt").err().lines())
        .hasSize(23)
        .contains("hint: ... and 30 more; --format json lists them all");
    assertThat(run("message import --from many.txt --format json").json().get("faults"))
        .hasSize(50);
    write("m.txt", file.replace('ñ', 'n'));
    assertThat(json("message import --from m.txt --wrap").get("changes").findValuesAsText("entry"))
        .containsExactly("message/0x010", "message/0x011", "message/0x012");
  }

  @Test
  void thePlannerPassesQuotedTextOnAsItIs() {
    Map.of(
            "\"- Wait, then “go” and run!\"", "- Wait, then “go” and run!",
            "“Say \"hi\"”", "Say \"hi\"",
            "'It's late, and dark'.", "It's late, and dark")
        .forEach((quoted, text) -> {
          JsonNode plan = json("agent plan " + Words.quote("Set message 5 to " + quoted));
          assertThat(Words.split(plan.get("commands").get(0).asText()))
              .endsWith("--id", "5", "--text=" + text, "--wrap");
        });
  }

  @Test
  void noSignOrRoomIsGivenAMessageThatDoesNotExist() {
    String sign = "overworld set-area --map 0x18 --sign 397";
    String room = "dungeon set-room --room 5 --message 397";
    fails(sign, 1, "message 0x18D, which does not exist");
    fails(room, 1, "message 0x18D, which does not exist");
    write(
        "room.yaml",
        ok("entry show dungeon/room/5").out().replaceFirst("message: \\w+", "message: 397"));
    fails("entry import --from room.yaml", 1, "message 0x18D, which does not exist");

    ok("message add --text New.");
    ok("label set --type message --id 397 --name greeting");
    ok(sign.replace("397", "greeting"));
    ok(room.replace("397", "greeting"));
    fails("history revert 1", 3, "overworld/area/0x18", "dungeon/room/0x005");
  }
}
