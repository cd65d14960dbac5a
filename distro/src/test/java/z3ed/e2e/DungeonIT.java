package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.testkit.Fixture;

class DungeonIT extends Desk {
  @Test
  void aChestNeedsNoPosition() {
    Result added = ok("dungeon add-object --dungeon 0 --room 5 --object chest --item hookshot");
    assertThat(added.err()).contains("room 0x005 is not in dungeon 0 (Sewers)");
    JsonNode chest = json("dungeon list-chests --room 5").at("/chests/1");
    assertThat(added.out() + added.err())
        .contains("free spot (%s, %s)".formatted(chest.get("x"), chest.get("y")), "169th chest");
    assertThat(chest.get("name").asText()).isEqualTo("hookshot");
    assertThat(json("rom validate").get("findings")).isEmpty();
    ok("history undo");
    assertThat(bytes().equals(Fixture.ROM)).isTrue();
  }

  @Test
  void scriptsGetTheKeysThatTheyRelyOn() {
    assertThat(json("dungeon list-rooms --dungeon 'palace of darkness'").at("/rooms/0/id").asInt())
        .isEqualTo(5);
    ok("dungeon add-sprite --room 5 --sprite keese --x 3 --y 4");
    JsonNode sprite = json("dungeon list-sprites --room 5").at("/sprites/6");
    assertThat(Stream.of("id", "x", "y").map(key -> sprite.get(key).asInt()))
        .containsExactly(0x6F, 3, 4);
    assertThat(json("dungeon set-room --room 5 --palette 9").get("changes"))
        .singleElement()
        .satisfies(change -> assertThat(change.get("after").asInt()).isEqualTo(9));
  }

  @Test
  void anExportedRoomIsEditedByHand() {
    ok("dungeon export-room --room 5 --to room.yaml");
    ok("dungeon import-room --room 5 --from room.yaml");
    assertThat(bytes().equals(Fixture.ROM)).isTrue();
    String text = Text.decode(read(folder.resolve("room.yaml")), "room.yaml");
    write("room.yaml", text.replace("item: 0x23", "item: hammer"));
    assertThat(json("dungeon import-room --room 5 --from room.yaml").get("bytes_changed").asInt())
        .isBetween(1, 5);
    assertThat(ok("dungeon describe-room --room 5").out()).contains("0x09 (hammer)");
    write("room.yaml", text.replace("layout: 3", "layout: 9"));
    fails("dungeon import-room --room 5 --from room.yaml", 1, "the game has no layout 0x09");
  }

  @Test
  void whatCannotBeDoneWritesNothing() {
    fails("dungeon add-object --room 266 --object chest --x 8 --y 8", 1, "over the limit of 6");
    fails("dungeon add-block --room 5 --x 8 --y 8 --no-expand", 1, "400 bytes needed");
    fails("dungeon add-object --room 5 --object pot --layer 0", 2, "there is no layer '0'");
    fails("dungeon describe-room --room 296", 2, "a room must be from 0 to 295");
  }

  @Test
  void aMergeSaysWhenBothSidesTookOneFreeSpot() {
    write("base.sfc", Fixture.ROM);
    ok("dungeon add-object --room 5 --object chest --item bow --output theirs.sfc");
    ok("dungeon add-object --room 5 --object chest --item lamp");
    Result merged = ok("rom merge --base base.sfc --theirs theirs.sfc");
    assertThat(merged.out() + merged.err())
        .contains("With both sides' changes in dungeon/room/0x005", "hides another");
  }

  @Test
  void aMergeThatPassesALimitDoesNotSuggestPreferringASide() {
    ok("dungeon remove-chest --room 266 --index 0");
    write("base.sfc", bytes());
    ok("dungeon add-object --room 266 --object chest --x 8 --y 8 --output theirs.sfc");
    ok("dungeon add-object --room 266 --object chest --x 12 --y 8");
    fails("rom merge --base base.sfc --theirs theirs.sfc", 3, "change one side first");
  }

  @Test
  void twoPeoplesAdditionsToOneRoomMerge() {
    write("base.sfc", Fixture.ROM);
    ok("dungeon add-object --room 5 --object chest --x 8 --y 8 --item bow --output theirs.sfc");
    ok("dungeon add-object --room 5 --object chest --x 12 --y 8 --item lamp");
    ok("rom merge --base base.sfc --theirs theirs.sfc");
    assertThat(json("dungeon list-chests --room 5").get("chests").findValuesAsText("name"))
        .hasSize(3)
        .contains("bow", "lamp");
  }
}
