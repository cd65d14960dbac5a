package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.testkit.Fixture;

/// Two people's copies of the packed fixture, merged on the command line.
class MergeIT extends Desk {
  private static final String MERGE = "rom merge --base base.sfc --theirs theirs.sfc";

  @BeforeEach
  void copyTheRom() {
    write("base.sfc", bytes());
    write("theirs.sfc", bytes());
  }

  private void they(String edit) {
    ok(edit + " --rom theirs.sfc");
  }

  private String message(int id) {
    return json("message get --id " + id).get("text").asText();
  }

  @Test
  void differentTilesOfOneMapBothSurviveAndTheSameTileIsNamed() {
    ok(setTile(5, 3, 4, 1));
    they(setTile(5, 4, 4, 2));
    ok(MERGE);
    assertThat(List.of(tile(5, 3, 4), tile(5, 4, 4))).containsExactly(1, 2);

    they(setTile(5, 3, 4, 3));
    fails(MERGE, 3, "map 0x05", "tiles(3, 4)", "ours 0x001", "theirs 0x003");
    JsonNode conflict = run(MERGE + " --format json").json().at("/conflicts/0");
    assertThat(conflict.get("entry").asText()).isEqualTo("overworld/map/0x05");
    assertThat(List.of(conflict.get("ours").asInt(), conflict.get("theirs").asInt()))
        .containsExactly(1, 3);
    assertThat(conflict.get("base").isInt()).isTrue();
  }

  @Test
  void aSideCanBePreferredForNamedEntries() {
    for (int map : List.of(5, 6)) {
      ok(setTile(map, 0, 0, 1));
      they(setTile(map, 0, 0, 2));
    }
    assertThat(fails(MERGE + " --prefer theirs:overworld/map/5", 3, "1 conflict", "map 0x06").err())
        .doesNotContain("map 0x05");
    fails(MERGE + " --prefer mine", 2, "ours or theirs");
    ok(MERGE + " --prefer THEIRS:overworld/map/5 --prefer ours");
    assertThat(List.of(tile(5, 0, 0), tile(6, 0, 0))).containsExactly(2, 1);
  }

  @Test
  void additionsToOneRoomAndNeighbouringMessagesBothSurvive() {
    int sprites = json("dungeon list-sprites --room 5").get("sprites").size();
    ok("dungeon add-sprite --room 5 --sprite keese --x 3 --y 9");
    ok("dungeon add-object --room 5 --object chest --item 1 --x 10 --y 10");
    ok("message set --id 40 --text 'Ours, and longer.'");
    they("dungeon add-sprite --room 5 --sprite keese --x 5 --y 9");
    they("dungeon add-object --room 5 --object chest --item 2 --x 20 --y 10");
    they("message set --id 41 --text Theirs.");
    ok(MERGE);
    assertThat(json("dungeon list-sprites --room 5").get("sprites")).hasSize(sprites + 2);
    assertThat(json("rom diff --rom1 base.sfc").get("changes")).hasSize(6);
    assertThat(List.of(message(40), message(41))).containsExactly("Ours, and longer.", "Theirs.");
  }

  @Test
  void stairsKeepTheirDestinationsAndPotsTheirItemsOrTheRoomClashes() {
    write(
        "edits.txt",
        """
        dungeon add-object --room 5 --object 0x12D --x 11 --y 11
        dungeon set-room --room 5 --stairs1 0x11:0 --stairs2 0x22:0
        dungeon add-object --room 8 --object 0xFAF --x 12 --y 12
        """);
    ok("script run edits.txt");
    copyTheRom();
    ok("dungeon remove-object --room 5 --x 11 --y 11");
    ok("dungeon move-object --room 8 --x 12 --y 12 --to-x 30");
    they("dungeon add-object --room 5 --object 0x12D --x 31 --y 11");
    they("dungeon add-pot --room 8 --x 12 --y 12 --item 8");
    fails(MERGE, 3, "2 conflicts", "room 0x005", "room 0x008", "neither side meant");
    ok(MERGE + " --prefer theirs");
    assertThat(json("rom diff --rom1 theirs.sfc").get("changes")).isEmpty();
  }

  @Test
  void bothSidesMayHaveUsedTheSameFreeSpaceAndCarryCode() {
    ok("rom expand --size 2M");
    they("rom expand --size 4M");
    ok("overworld copy-map --map 1 --to-map 2");
    for (int x = 0; x < 8; x++) {
      ok(setTile(5, 4 * x, 2 * x, 100 + x));
      they(setTile(9, 4 * x, 2 * x, 200 + x));
    }
    assertThat(bytes().differences(Fixture.ROM).overlaps(new Range(RomBytes.MIB, 2 * RomBytes.MIB)))
        .isTrue();
    they("rom write --offset 0x4000 --bytes 22008030");
    they("rom write --offset 0x300000 --bytes EAEA6B");
    int expected =
        json("rom diff --rom1 base.sfc").get("changes").size()
            + json("rom diff --rom1 base.sfc --rom2 theirs.sfc").get("changes").size();
    ok(MERGE);
    assertThat(json("rom diff --rom1 base.sfc").get("changes")).hasSize(expected);
    assertThat(List.of(tile(5, 28, 14), tile(9, 28, 14))).containsExactly(107, 207);
    assertThat(bytes().slice(0x300000, 3)).hasToString("EAEA6B");
    assertThat(json("rom info").get("checksum_ok").asBoolean()).isTrue();
  }

  @Test
  void anAddedMessageCanBeRevertedUnlessAnotherFollowsIt() {
    ok("message add --text One.");
    ok("message add --text Two.");
    fails("history revert 1", 3, "cannot be removed");
    ok("history revert 2");
    ok("history revert 1");
    assertThat(json("rom diff --rom1 base.sfc").get("changes")).isEmpty();
  }

  @Test
  void partOfAProposalIsAcceptedAndTheRestStaysPending() {
    int before = tile(6, 0, 0);
    write(
        "edits.txt",
        setTile(5, 0, 0, 1)
            + "\n"
            + setTile(6, 0, 0, 2)
            + "\nrom write --offset 0x4000 --bytes 22008030\n");
    String id = propose("script run edits.txt");
    fails("agent accept " + id + " --entry dungeon", 2, "names none", "overworld/map/0x05");

    assertThat(ok("agent accept " + id + " --entry overworld/map/5").out())
        .contains("The rest (2 changes) is pending");
    assertThat(List.of(tile(5, 0, 0), tile(6, 0, 0))).containsExactly(1, before);
    assertThat(bytes().slice(0x4000, 4)).isEqualTo(Fixture.ROM.slice(0x4000, 4));

    ok("agent accept " + pending() + " --entry raw");
    assertThat(bytes().slice(0x4000, 4)).hasToString("22008030");
    assertThat(tile(6, 0, 0)).isEqualTo(before);

    assertThat(ok("agent accept " + pending() + " --entry overworld").out())
        .doesNotContain("The rest");
    assertThat(List.of(tile(5, 0, 0), tile(6, 0, 0))).containsExactly(1, 2);
  }

  @Test
  void aPartIsNotAcceptedWithoutWhatItDependsOn() {
    write("edits.txt", "message add --text New.\noverworld set-area --map 0x18 --sign 397\n");
    String accept = "agent accept " + propose("script run edits.txt");
    fails(accept + " --entry overworld", 3, "without the rest", "0x18D, which does not exist");
    ok(accept + " --entry message");
    ok("agent accept " + pending());

    var split = new StringBuilder();
    for (int map : new int[] {0, 1, 8, 9}) {
      split.append("rom write --offset %d --bytes 0%d\n".formatted(0x125EC + map, map));
      split.append("rom write --offset %d --bytes 01\n".formatted(0x1788D + map));
    }
    write("edits.txt", split.toString());
    assertThat(ok("agent accept " + propose("script run edits.txt") + " --entry raw").out())
        .contains("size: large -> small")
        .doesNotContain("The rest");
  }

  private String pending() {
    List<String> ids =
        json("agent list")
            .get("proposals")
            .valueStream()
            .filter(proposal -> proposal.get("status").asText().equals("pending"))
            .map(proposal -> proposal.get("id").asText())
            .toList();
    assertThat(ids).hasSize(1);
    return ids.getFirst();
  }

  @Test
  void likeSpritesAreNeverTakenTheWrongWayRound() {
    ok("dungeon add-sprite --room 5 --sprite keese --x 3 --y 9");
    ok("dungeon add-sprite --room 5 --sprite keese --x 20 --y 21");
    copyTheRom();
    ok("dungeon remove-sprite --room 5 --x 3 --y 9");
    they("dungeon move-sprite --room 5 --x 20 --y 21 --to-x 3 --to-y 10");
    ok(MERGE + " --output merged.sfc");
    ok("dungeon move-sprite --room 5 --x 20 --y 21 --to-x 3 --to-y 10");
    ok("rom diff --rom1 merged.sfc --exit-code");

    // Ours now looks as if the first had moved, and it must not get the key in the second's place.
    write("theirs.sfc", read(folder.resolve("base.sfc")));
    they("dungeon set-sprite --room 5 --x 3 --y 9 --drop small");
    fails(MERGE, 3, "1 conflict", "which is which");
    ok(MERGE + " --prefer theirs");
    ok("rom diff --rom1 theirs.sfc --exit-code");
  }

  @Test
  void aLimitThatTheOtherSideBreaksComesAlongButNoMergeAddsToIt() {
    // Only a rebuild takes such a room, as another editor would have left it.
    ok("rom export --to text --base base.sfc");
    write(
        "text/dungeon/sprites/0x005.yaml",
        IntStream.range(0, 17)
            .mapToObj(x -> "{id: keese, x: %d, y: 3}".formatted(x))
            .collect(Collectors.joining(", ", "dungeon/sprites/0x005:\n- sprites: [", "]")));
    they("rom import --from text");
    ok(setTile(5, 3, 4, 1));
    assertThat(ok(MERGE).out()).contains("already breaks", "dungeon/sprites/0x005");
    assertThat(json("dungeon list-sprites --room 5").get("sprites")).hasSize(17);
    assertThat(tile(5, 3, 4)).isOne();

    ok("history undo");
    ok("dungeon add-sprite --room 5 --sprite rat --x 9 --y 9");
    fails(MERGE, 3, "1 conflict", "a limit of the game");
  }

  @Test
  void whatRawBytesMakeOfAnEntryIsShownAndGoesWithThem() {
    for (int map : new int[] {0, 1, 8, 9}) {
      they("rom write --offset %d --bytes 0%d".formatted(0x125EC + map, map));
      they("rom write --offset %d --bytes 01".formatted(0x1788D + map));
    }
    assertThat(ok("rom diff --rom2 theirs.sfc --rom1 base.sfc --entry overworld/area").out())
        .contains("size: large -> small", "area 0x09");
    ok("overworld set-area --map 0 --graphics 5");
    ok(MERGE);
    assertThat(ok("entry show overworld/area/0").out()).contains("small", "graphics: 0x05");

    ok("history undo");
    ok("rom write --offset 0x1788D --bytes 00");
    ok("rom write --offset 0x4000 --bytes EA");
    they("rom write --offset 0x4000 --bytes 60");
    ok(MERGE + " --prefer ours");
    assertThat(ok("entry show overworld/area/0").out()).contains("large");
  }
}
