package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

class DiffIT extends Desk {
  private static final String DIFF = "rom diff --rom1 clean.sfc ";
  private static final int CODE = 0x000100;

  @BeforeEach
  void keepTheCleanRom() {
    write("clean.sfc", Fixture.ROM);
  }

  private void edit(String script) {
    write("edits.txt", script);
    ok("script run edits.txt");
  }

  @Test
  void aWholeHackFitsAScreenAndEachCutSaysHowToSeeTheRest() {
    edit(
        IntStream.range(0, 12)
            .mapToObj(map ->
                "overworld fill --map %d --x 0 --y 0 --width 20 --height 20 --tile 5\n"
                    .formatted(map))
            .collect(joining("", "message set --id 1 --text Hello\n", "")));
    int all = json(DIFF).get("changes").size();
    assertThat(all).isGreaterThan(4000);
    String text = ok(DIFF).out();
    assertThat(text)
        .startsWith(all + " changes:")
        .contains(
            "12 entries: overworld/map/0x00-0x0B",
            " more: --entry overworld/map/0x00\n",
            " in 7 more of the overworld maps: --entry overworld/map\n",
            "\"Hello\"");
    assertThat(text.lines().count()).isLessThan(40);
    assertThat(ok(DIFF + "--entry overworld/map").out())
        .contains("\nmap 0x0B")
        .doesNotContain("Hello");
    assertThat(ok(DIFF + "--entry overworld/map/11").out())
        .hasLineCount(3 + json(DIFF + "--entry overworld/map/0x0b").get("changes").size());
    assertThat(ok(DIFF + "--all").out()).hasLineCount(4 + all);
  }

  @Test
  void entryNarrowsTheExitCodeAndThePicturesAndMustNameSomething() {
    edit(setTile(0, 1, 1, 5) + "\n" + setTile(1, 1, 1, 5));
    assertThat(ok(DIFF + "--exit-code --entry dungeon --entry raw").out())
        .isEqualTo("No change in those entries.\n");
    assertThat(run(DIFF + "--exit-code --entry dungeon --entry overworld/*/1").exit()).isEqualTo(1);
    fails(DIFF + "--entry overworld/map/999", 2, "names no entry");
    ok(DIFF + "--image both.png");
    ok(DIFF + "--entry overworld/map/1 --image one.png --report one.html");
    assertThat(read(folder.resolve("one.png")).size())
        .isLessThan(read(folder.resolve("both.png")).size());
    assertThat(Text.read(folder.resolve("one.html")))
        .contains("overworld/map/0x01")
        .doesNotContain("overworld/map/0x00");
  }

  @Test
  void bytesSaysWhatEachDifferingByteHolds() {
    ok("overworld fill --map 0 --x 0 --y 0 --width 20 --height 20 --tile 5");
    patch(CODE, Bytes.of(~Fixture.ROM.u8(CODE)));
    JsonNode diff = json(DIFF + "--bytes");
    JsonNode ranges = diff.get("ranges");
    assertThat(
            ranges
                .valueStream()
                .mapToInt(run -> run.get("end").asInt() - run.get("start").asInt())
                .sum())
        .isEqualTo(diff.get("bytes_changed").asInt());
    assertThat(ranges.findValuesAsText("holds")).contains("data", "moved", "raw", "bookkeeping");
    assertThat(ranges.findValuesAsText("kind")).containsOnly("overworld maps");
    assertThat(ok(DIFF + "--bytes --entry raw").out())
        .endsWith("HOLDS\n0x000100  $008100  1      raw bytes\n");
  }

  @Test
  void theReportNeedsNoOtherFileAndOutsideTextStaysText() {
    ok("label set --type overworld_map --id 0 --name '<script src=\"x\">&'");
    ok(setTile(0, 1, 1, 5));
    ok(DIFF + "--report page.html");
    String page = Text.read(folder.resolve("page.html"));
    assertThat(page)
        .contains("&lt;script src=&quot;x&quot;&gt;&amp;", "<li>tiles(1, 1): ")
        .doesNotContain("<script")
        .doesNotContainPattern("(src|href)=\"(?!#|data:)");
    assertThat(page.split("data:image/png", -1)).hasSize(3).doesNotHaveDuplicates();
  }
}
