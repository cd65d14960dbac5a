package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

class RomServiceIT extends Gui {
  private static final String PLANT = "{\"map_id\": 5, \"x\": 3, \"y\": 4, \"tile16_id\": 52%s}";
  private static final String POKE = "{\"offset\": 256, \"data\": \"6uo=\"%s}";

  @Test
  void readsGiveTheRomAndWritesWaitForAPerson() {
    launch();
    JsonNode info = call("GetRomInfo", "{}");
    assertThat(info.get("size").asInt()).isEqualTo(Fixture.ROM.size());
    assertThat(info.get("version").asText()).isEqualTo("US");
    assertThat(readBytes(0xFFFF0, 16)).isEqualTo(Fixture.ROM.slice(0xFFFF0, 16));
    int before = tile(5, 3, 4);
    assertThat(shownTile()).isEqualTo(before).isNotEqualTo(52);
    assertThat(decoded(call("ReadSprite", "{\"sprite_id\": 8}").get("sprite_data")).u8(0))
        .isEqualTo(Fixture.expected("/sprite_tables/health/8").asInt());
    roomIsAsTheCommandLineReadsIt();

    // In 32 bits, these two add up to 15.
    refused("ReadBytes", "{\"offset\": 4294967295, \"length\": 16}", "reach past the ROM");
    refused("WriteBytes", "{\"offset\": 1048575, \"data\": \"6uo=\"}", "reach past the ROM");
    refused("WriteBytes", "{\"offset\": 32732, \"data\": \"AQIDBA==\"}", "the checksum");
    refused("WriteBytes", "{}", "data is empty");
    refused("ReadOverworldMap", "{\"map_id\": 160}", "map_id must be from 0 to 159");
    refused("WriteOverworldTile", "{\"x\": 32}", "x must be from 0 to 31");
    refused("WriteOverworldTile", "{\"tile16_id\": 4294967295}", "tile16_id must be from 0");
    refused(
        "WriteDungeonTile", "{\"room_id\": 7}", "no tile to write", "dungeon add-object --room 7");
    refused("SubmitRomProposal", "{}", "give one of");
    refused("GetProposalStatus", "{\"proposal_id\": \"nope\"}", "no proposal 'nope'");

    String snapshot = succeed("CreateSnapshot", "{}").get("snapshot_id").asText();
    String plant = proposal("WriteOverworldTile", PLANT.formatted(", \"description\": \"A bush\""));
    String poke =
        proposal(
            "SubmitRomProposal",
            "{\"username\": \"bot\", \"write_bytes\": %s}".formatted(POKE.formatted("")));
    assertThat(json("agent list").findValuesAsText("prompt"))
        .containsExactly("A bush", "write 2 bytes at 0x000100 (by bot)");
    assertThat(shownTile()).isEqualTo(before);
    assertThat(bytes()).isEqualTo(Fixture.ROM);

    assertThat(status(plant)).isEqualTo("pending");
    ok("agent approve --proposal-id " + plant);
    assertThat(status(plant)).isEqualTo("approved");
    ok("agent accept --proposal-id " + plant);
    ok("agent reject --proposal-id " + poke);
    assertThat(List.of(status(plant), status(poke))).containsExactly("applied", "rejected");
    await("the workbench follows the file", () -> shownTile() == 52);

    String restore = proposal("RestoreSnapshot", "{\"snapshot_id\": \"%s\"}".formatted(snapshot));
    assertThat(tile(5, 3, 4)).isEqualTo(52);
    ok("agent accept --proposal-id " + restore);
    assertThat(tile(5, 3, 4)).isEqualTo(before);
  }

  @Test
  void directWritesAreEditsToUndoOrSave() {
    launch("--allow-direct-writes");
    String first =
        succeed("CreateSnapshot", "{\"description\": \"7\", \"username\": \"bot\"}")
            .get("snapshot_id")
            .asText();
    succeed("CreateSnapshot", "{\"description\": \"7\", \"username\": \"bot\"}");
    JsonNode listed = call("ListSnapshots", "{}");
    assertThat(listed.findValuesAsText("description"))
        .containsExactly("snapshot 7 #2", "snapshot 7");
    assertThat(listed.findValuesAsText("username")).containsOnly("bot");
    assertThat(call("ListSnapshots", "{\"max_results\": 1}").get("snapshots")).hasSize(1);

    assertThat(succeed("WriteBytes", POKE.formatted("")).get("proposal_id").asText()).isEmpty();
    assertThat(readBytes(256, 2)).isEqualTo(Bytes.of(0xEA, 0xEA));
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    assertThat(call("CreateSnapshot", "{}").get("error").asText()).contains("unsaved edits");

    String asked = proposal("WriteOverworldTile", PLANT.formatted(", \"require_approval\": true"));
    assertThat(json("agent diff --proposal-id " + asked).get("changes").findValuesAsText("entry"))
        .as("none of the unsaved edits")
        .containsExactly("overworld/map/0x05");
    assertThat(shownTile()).isNotEqualTo(52);

    succeed("WriteOverworldTile", PLANT.formatted(""));
    String beside =
        proposal("WriteBytes", "{\"offset\": 300, \"data\": \"6uo=\", \"require_approval\": true}");
    assertThat(json("agent accept --dry-run --proposal-id " + beside).get("bytes_changed").asInt())
        .as("two bytes and the checksum, though an unsaved edit has moved the maps")
        .isBetween(2, 6);
    String over =
        proposal("WriteBytes", "{\"offset\": 256, \"data\": \"7rY=\", \"require_approval\": true}");
    assertThat(ok("agent diff --proposal-id " + over).out()).contains("EAEA -> EEB6");
    assertThat(call("RestoreSnapshot", "{\"snapshot_id\": \"snap_99\"}").get("error").asText())
        .contains("no snapshot");
    succeed("RestoreSnapshot", "{\"snapshot_id\": \"%s\"}".formatted(first));
    assertThat(readBytes(0, Fixture.ROM.size())).isEqualTo(Fixture.ROM);
    click("button:Undo");
    save();
    assertThat(tile(5, 3, 4)).isEqualTo(52);
    assertThat(bytes().u16(256)).isEqualTo(0xEAEA);
  }

  private void roomIsAsTheCommandLineReadsIt() {
    JsonNode answer = call("ReadDungeonRoom", "{\"room_id\": 7}");
    assertThat(answer.get("tile16_data")).hasSize(64 * 64);
    assertThat(answer.get("tile16_data").valueStream().distinct()).hasSizeGreaterThan(8);
    JsonNode room = Json.parse(decoded(answer.get("raw_data")).latin1(), "raw_data");
    JsonNode described = json("dungeon describe-room --room 7");
    for (String key : List.of("layout", "floor1", "floor2", "blockset", "spriteset", "palette")) {
      assertThat(room.get(key)).as(key).isEqualTo(described.get(key));
    }
    assertThat(room.get("objects")).hasSize(described.get("object_count").asInt());
    assertThat(room.get("sprites").findValues("id"))
        .isNotEmpty()
        .isEqualTo(described.get("sprites").findValues("id"));
    for (String key : List.of("encoded_objects", "encoded_sprites")) {
      Bytes stored = Bytes.generate(room.get(key).size(), n -> room.get(key).get(n).asInt());
      assertThat(Fixture.ROM.indexOf(stored, 0)).as(key + " are in the ROM").isPositive();
    }
  }

  private static Bytes decoded(JsonNode base64) {
    return Bytes.copyOf(Base64.getDecoder().decode(base64.asText()));
  }

  private Bytes readBytes(int offset, int length) {
    return decoded(
        call("ReadBytes", "{\"offset\": %d, \"length\": %d}".formatted(offset, length))
            .get("data"));
  }

  private int shownTile() {
    return call("ReadOverworldMap", "{\"map_id\": 5}").get("tile16_data").get(4 * 32 + 3).asInt();
  }

  private String proposal(String operation, String request) {
    String id = succeed(operation, request).get("proposal_id").asText();
    assertThat(id).startsWith("proposal-");
    return id;
  }

  private String status(String id) {
    return call("GetProposalStatus", "{\"proposal_id\": \"%s\"}".formatted(id))
        .get("status")
        .asText();
  }

  private void refused(String operation, String request, String... messages) {
    Result result = attempt(operation, request);
    assertThat(result.err()).contains(messages);
    assertThat(result.exit()).isEqualTo(1);
  }
}
