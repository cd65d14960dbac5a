package z3ed.api.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChangeSummaryTest {
  private static ChangedEntry entry(String kind, String path, int changes) {
    return new ChangedEntry(
        path, kind, "the " + path, Collections.nCopies(changes, new Change(path, "x", 1, 2, "")));
  }

  private static String which(String paths) {
    var entries = Stream.of(paths.split(" ")).map(path -> entry("things", path, 1)).toList();
    return ChangeSummary.of(entries).kinds().getFirst().which();
  }

  @Test
  void countsEachKindAndNamesAFewEntriesByTitle() {
    var raw = ChangedEntry.raw(List.of(new Change(Change.RAW, "0x000010", 1, 2, "")));
    var entries = List.of(entry("maps", "m/1", 7), entry("maps", "m/2", 5), raw);
    assertThat(ChangeSummary.of(entries).text())
        .isEqualTo(
            """
            13 changes:
              12  maps       the m/1; the m/2
               1  raw bytes  0x000010\
            """);
    assertThat(ChangeSummary.of(List.of()).text()).isEqualTo("No change.");
  }

  @Test
  void foldsRunsOfNumbersWithinAFolder() {
    assertThat(which("a/0x09 a/0x0A a/0x0B a/0x10 b/17 b/18 font"))
        .isEqualTo("7 entries: a/0x09-0x0B, 0x10, b/17-18, font");
  }

  @Test
  void countsTheEntriesThatItLeavesOut() {
    assertThat(which("a/1 a/3 a/5 a/7 a/9 a/11 a/12 a/20"))
        .isEqualTo("8 entries: a/1, 3, 5, 7, 9 and 3 more");
  }
}
