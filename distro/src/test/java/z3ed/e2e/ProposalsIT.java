package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

class ProposalsIT extends Desk {
  private List<String> statuses() {
    return json("agent list").get("proposals").findValuesAsText("status");
  }

  private Path folderOf(String id) {
    return data.resolve("proposals").resolve(id);
  }

  @Test
  void theMainJobOnThePackedFixture() throws IOException {
    ok("overworld save-stamp tree --map 9 --x 1 --y 1 --width 4 --height 5");
    JsonNode run = json("agent run --prompt 'Place tree at 10,10' --sandbox");
    String id = run.get("proposal_id").asText();
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());

    JsonNode review = json("agent diff --image diff.png");
    assertThat(review.get("changes")).hasSize(20).isEqualTo(run.get("changes"));
    BufferedImage picture = ImageIO.read(folder.resolve("diff.png").toFile());
    assertThat(picture.getWidth()).isGreaterThan(2 * 512);
    int[] pixels =
        picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    // A line two pixels wide around 4 x 5 tiles, before and after.
    assertThat(IntStream.of(pixels).filter(rgb -> rgb == 0xFFFF30C0).count())
        .isEqualTo(2 * (68 * 84 - 64 * 80));

    ok("agent accept --proposal-id " + id + " --output try.sfc");
    assertThat(statuses()).containsExactly("pending");
    assertThat(json("agent accept --proposal-id " + id).get("changes"))
        .isEqualTo(run.get("changes"));
    assertThat(bytes().sha256()).isEqualTo(read(folder.resolve("try.sfc")).sha256());
    assertThat(tile(0, 13, 14)).isEqualTo(tile(9, 4, 5));
    assertThat(statuses()).containsExactly("accepted");

    ok("history undo");
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());
    fails("agent accept " + id, 1, "already accepted", "history reapply");
    write("copy.sfc", Fixture.ROM);
    fails("agent accept --rom copy.sfc " + id, 1, "already accepted", "no step of", "rom merge");
  }

  @Test
  void twoProposalsAndALaterEditAllSurvive() {
    String first = propose(setTile(0, 4, 4, 1));
    String second = propose(setTile(0, 5, 4, 2));
    String code = propose("rom write --offset 0x100 --bytes EAEA");
    ok(setTile(0, 4, 5, 3));
    ok("rom write --offset 0x200 --bytes 6060");
    List.of(second, code, first).forEach(id -> ok("agent accept " + id));
    assertThat(List.of(tile(0, 4, 4), tile(0, 5, 4), tile(0, 4, 5))).containsExactly(1, 2, 3);
    assertThat(List.of(bytes().u16(0x100), bytes().u16(0x200))).containsExactly(0xEAEA, 0x6060);
    write("clean.sfc", Fixture.ROM);
    assertThat(json("rom diff --rom1 clean.sfc").get("changes")).hasSize(5);
  }

  @Test
  void onlyTheExpectedResultIsAccepted() {
    String id = propose(setTile(0, 1, 1, 0x36));
    ok(setTile(1, 1, 1, 0x37));
    ok("agent accept %s --output tried.sfc".formatted(id));
    Bytes tried = read(folder.resolve("tried.sfc"));
    String accept = "agent accept %s --expect %s".formatted(id, tried.sha256());
    ok(setTile(2, 1, 1, 0x38));
    fails(accept, 3, "not the one expected");
    ok("history undo");
    ok(accept);
    assertThat(bytes()).isEqualTo(tried);
  }

  @Test
  void aClashIsNamedAndLeavesTheProposalPending() {
    int base = tile(5, 3, 4);
    String id = propose(setTile(5, 3, 4, 1));
    ok(setTile(5, 3, 4, 2));
    JsonNode failure =
        fails("agent accept " + id + " --format json", 3, "map 0x05", "tiles(3, 4)").json();
    assertThat(failure.at("/error/kind").asText()).isEqualTo("conflict");
    assertThat(
            Stream.of("base", "ours", "theirs")
                .map(side -> failure.at("/conflicts/0/" + side).asInt()))
        .containsExactly(base, 2, 1);
    assertThat(statuses()).containsExactly("pending");
    ok("agent accept " + id + " --prefer theirs");
    assertThat(tile(5, 3, 4)).isEqualTo(1);
  }

  @Test
  void aProposalRemembersItsRomAndOnlyAnExplicitOneRedirectsIt() {
    Path other = write("other.sfc", Fixture.ROM);
    String first = propose(setTile(0, 0, 0, 1));
    String second = propose(setTile(0, 0, 0, 2));
    env.put("Z3ED_ROM", "other.sfc");
    assertThat(statuses()).isEmpty();
    ok("agent accept " + first);
    assertThat(read(other).sha256()).isEqualTo(Fixture.ROM.sha256());
    ok("agent accept " + second + " --rom other.sfc");
    assertThat(tile(0, 0, 0)).isEqualTo(2);
    env.remove("Z3ED_ROM");
    assertThat(statuses()).containsExactly("accepted", "accepted");
  }

  @Test
  void rejectingAndDeleting() {
    String kept = propose(setTile(0, 0, 0, 1));
    String id = propose(setTile(0, 0, 0, 2));
    ok("agent reject " + id);
    fails("agent accept " + id, 1, "already rejected");
    assertThat(json("agent diff").get("proposal_id").asText()).isEqualTo(kept);
    ok("agent delete " + id);
    assertThat(data.resolve("proposals").toFile().list()).containsExactly(kept);
    assertThat(data.resolve("sandboxes").toFile().list()).hasSize(1);
    fails("agent delete ../sandboxes", 1, "there is no proposal");
    fails("agent accept", 2, "--proposal-id");
  }

  @ParameterizedTest
  @ValueSource(strings = {"base.bin", "changes.delta"})
  void aDamagedProposalIsNeverAccepted(String name) {
    String id = propose(setTile(0, 0, 0, 1));
    Path file = folderOf(id).resolve(name);
    AtomicFile.write(file, Fixture.patched(read(file), 9, Bytes.of(read(file).u8(9) + 1)));
    fails("agent accept " + id, 1, "damaged");
  }

  @Test
  void yazeCanReadOursAndRewriteItsMetadata() {
    String id = json("agent run 'Place a bush at 1,1'").get("proposal_id").asText();
    assertThat(id).matches("proposal-\\d{8}T\\d{6}-\\d+");
    JsonNode metadata = Json.read(folderOf(id).resolve("metadata.json"));
    assertThat(Text.read(folderOf(id).resolve(metadata.get("log_path").asText())))
        .containsPattern("(?m)^\\[[-\\d]{10} [:\\d]{8}] Command: overworld set-tile");
    assertThat(folderOf(id).resolve(metadata.get("diff_path").asText())).content().contains("bush");
    Bytes sandbox = read(Path.of(metadata.get("sandbox_rom_path").asText()));
    AtomicFile.write(folderOf(id).resolve("metadata.json"), Bytes.utf8("{}"));
    ok("agent accept " + id);
    assertThat(bytes().sha256()).isEqualTo(sandbox.sha256());
  }

  @Test
  void oneOfYazesNeedsItsBase() {
    write("base.sfc", Fixture.ROM);
    ok(setTile(0, 10, 10, 0x2E) + " --output sandbox.sfc");
    String id = "proposal-20251002T100000-1";
    ObjectNode metadata =
        Json.object()
            .put("prompt", "Place a tree\033[2J")
            .put("sandbox_rom_path", folder.resolve("sandbox.sfc").toString())
            .put("sandbox_directory", folder.toString())
            .put("status", "Pending")
            .put("unknown", 7);
    AtomicFile.create(folderOf(id).resolve("metadata.json"), Json.bytes(metadata));
    AtomicFile.create(folderOf("proposal-bare").resolve("execution.log"), Bytes.EMPTY);
    AtomicFile.create(folderOf("proposal-broken").resolve("metadata.json"), Bytes.utf8("{oops"));
    AtomicFile.create(folderOf("plans").resolve("proposal_1.json"), Bytes.utf8("{}"));
    ok(setTile(0, 11, 10, 5));

    Result listing = ok("agent list");
    assertThat(listing.out())
        .contains(id, "proposal-bare", "made by yaze")
        .doesNotContain("\033", "plans");
    assertThat(listing.err()).contains("proposal-broken");
    assertThat(json("agent diff " + id + " --base base.sfc").get("changes")).hasSize(1);
    fails("agent accept " + id, 2, "--base");
    ok("agent accept " + id + " --base base.sfc");
    assertThat(List.of(tile(0, 10, 10), tile(0, 11, 10))).containsExactly(0x2E, 5);
    assertThat(Json.read(folderOf(id).resolve("metadata.json")).get("unknown").asInt())
        .isEqualTo(7);

    // The folder that it calls its sandbox is the user's own.
    ok("agent delete " + id);
    assertThat(rom).exists();
  }

  @Test
  void onlyARunThatChangesOrWritesSomethingIsProposed() {
    assertThat(json("agent run 'Show ROM info'").at("/results/0/size").asInt())
        .isEqualTo(RomBytes.MIB);
    assertThat(json("agent run 'Make soldiers red' --dry-run").get("changes")).isNotEmpty();
    assertThat(json("agent plan 'Make soldiers red'").get("changes")).isNotEmpty();
    fails("agent run 'Make soldiers red and place a bush at 999,0'", 1, "must be from 0 to 255");
    assertThat(statuses()).isEmpty();

    JsonNode export =
        json(
            "agent run 'Export the first overworld palette to " + folder.resolve("mine.pal") + "'");
    assertThat(Path.of(export.at("/files/0").asText()))
        .startsWith(folderOf(export.get("proposal_id").asText()))
        .content()
        .startsWith("JASC-PAL");
    assertThat(folder.toFile().list()).containsExactly("hack.sfc");
  }

  @Test
  void interactiveRunsOnlyWhatIsConfirmed() {
    List<String> words =
        Words.split(
            "agent run 'Place a bush at 1,1 and place a bush at 2,2' --interactive --format json");
    assertThat(run(words, "what?\nn\nY\n").json().get("changes").findValuesAsText("at"))
        .containsExactly("tiles(2, 2)");
    assertThat(run(words, "y\n").exit()).isEqualTo(1);
    assertThat(statuses()).hasSize(1);
  }

  @Test
  void aProposalIsMadeAnewOnTheRomAsItIsNow() {
    String id = propose(setTile(0, 0, 0, 1));
    ok(setTile(0, 1, 0, 2));
    String anew = propose("agent accept " + id);
    assertThat(statuses()).containsExactly("pending", "pending");
    ok("agent accept " + anew);
    assertThat(List.of(tile(0, 0, 0), tile(0, 1, 0))).containsExactly(1, 2);
  }

  @Test
  void aProposalThatClashedOutlivesAMoveOfItsRomsFolder() throws IOException {
    write("old/a.sfc", Fixture.ROM);
    String id = propose(setTile(0, 0, 0, 1) + " --rom old/a.sfc");
    ok(setTile(0, 0, 0, 2) + " --rom old/a.sfc");
    fails("agent accept " + id, 3, "1 conflict");
    Files.move(folder.resolve("old"), folder.resolve("new"));
    assertThat(json("agent list --rom new/a.sfc").findValuesAsText("status"))
        .containsExactly("pending");
    ok("agent accept %s --rom new/a.sfc --prefer theirs".formatted(id));
  }

  @Test
  void theLatestIsTheOneMadeLastWhicheverFolderChangedLast() throws IOException {
    String first = propose(setTile(0, 0, 0, 1));
    String second = propose(setTile(0, 0, 0, 2));
    Files.setLastModifiedTime(folderOf(first), FileTime.from(Instant.now().plusSeconds(60)));
    assertThat(json("agent diff").get("proposal_id").asText()).isEqualTo(second);
  }

  @Test
  void aTwinOfAsOldAHistoryIsNotTheRomRenamed() throws IOException {
    write("twin.sfc", Fixture.ROM);
    propose(setTile(0, 0, 0, 1));
    String twins = propose(setTile(0, 0, 0, 2) + " --rom twin.sfc");
    Files.delete(rom);
    assertThat(json("agent list --rom twin.sfc").findValuesAsText("id")).containsExactly(twins);
  }

  @Test
  void proposalsFollowARenamedRomButNotACopy() throws IOException {
    String first = propose(setTile(0, 0, 0, 1));
    String second = propose(setTile(0, 1, 0, 2));
    Files.copy(rom, folder.resolve("copy.sfc"));
    assertThat(json("agent list --rom copy.sfc").get("proposals")).isEmpty();
    for (String id : List.of(first, second)) {
      rom = Files.move(rom, folder.resolve(id + ".sfc"));
      env.put("Z3ED_ROM", rom.toString());
      assertThat(json("agent list").findValuesAsText("rom"))
          .containsExactly(rom.toString(), rom.toString());
      assertThat(json("agent diff").get("rom").asText()).isEqualTo(rom.toString());
      ok("agent accept " + id);
    }
    assertThat(List.of(tile(0, 0, 0), tile(0, 1, 0))).containsExactly(1, 2);
  }
}
