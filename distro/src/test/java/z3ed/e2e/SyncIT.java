package z3ed.e2e;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.api.workspace.RomFile;
import z3ed.testkit.Fixture;

/// ROM sync and shared proposals, over a folder.
class SyncIT extends Desk {
  private static final String REVIEW =
      """
      version: 1.0
      policies:
        - name: reviewed
          type: review_requirement
          severity: critical
          rules:
            - then: require_diff_review
      """;

  private Path shared;
  private Member ann;
  private Member bob;
  private String code;

  @BeforeEach
  void meet() {
    shared = home.resolve("shared");
    ann = member("ann", Fixture.ROM);
    bob = member("bob", Bytes.generate(512, at -> at).concat(Fixture.ROM));
    code = ann.host(shared);
    bob.join(code, shared);
  }

  private Member member(String name, Bytes rom) {
    return new Member(this, home.resolve(name), rom);
  }

  private static void syncAll(Member... members) {
    Stream.of(members).forEach(member -> member.ok("net sync"));
    Stream.of(members).forEach(member -> member.ok("net sync"));
    assertThat(Stream.of(members).map(Member::hash)).containsOnly(members[0].hash());
  }

  private static String submit(Member author, String edit) {
    author.ok(edit + " --sandbox");
    return author.json("proposal submit").get("id").asText();
  }

  /// Each works on a copy of the folder that hears of the others now and then, so links drop out.
  @Test
  void membersWhoEditAtOnceEndWithOneRomAndEveryEdit() {
    var cat = member("cat", Fixture.ROM);
    var dan = member("dan", Fixture.ROM);
    List<Member> team = List.of(ann, cat, dan);
    List<Path> folders = List.of(shared, home.resolve("cloud1"), home.resolve("cloud2"));
    for (int who = 1; who < team.size(); who++) {
      team.get(who).join(code, Member.copy(shared, folders.get(who)));
      Member.copy(folders.get(who), shared);
    }
    List<String> before = ann.colors();
    List<String> original =
        ann.json("palette show --group ow_main --id 0").get("colors").findValuesAsText("rgb");
    var random = new Random(Long.getLong("seed", 8));
    var expected = new ArrayList<>(before);
    // These all start from the base, so that at least two must be sent again.
    for (int who = 0; who < team.size(); who++) {
      team.get(who).ok(Member.setColor(25 + who, "0800F8"));
      assertThat(team.get(who).json("net sync").get("received")).isEmpty();
      expected.set(25 + who, team.get(who).colors().get(25 + who));
    }
    for (int index = 1; index < 25; index++) {
      int who = random.nextInt(team.size());
      Member member = team.get(who);
      // Sometimes it takes back an edit of its own, which must not come alive again.
      member.ok(Member.setColor(index, "%02X0008".formatted(8 * index)));
      if (random.nextInt(5) == 0) {
        member.ok("net sync");
        member.ok(Member.setColor(index, original.get(index)));
      } else {
        expected.set(index, member.colors().get(index));
      }
      if (random.nextInt(3) > 0) {
        Member.copy(folders.get(random.nextInt(team.size())), folders.get(who));
        JsonNode round = member.json("net sync");
        assertThat(round.at("/state/head").asText()).isEqualTo(member.hash());
        assertThat(round.get("proposals")).isEmpty();
      }
    }
    for (int who : List.of(0, 1, 2, 0, 1, 2)) {
      folders.forEach(other -> Member.copy(other, folders.get(who)));
      team.get(who).ok("net sync");
    }

    assertThat(ann.colors()).isEqualTo(expected).isNotEqualTo(before);
    assertThat(team.stream().map(Member::hash)).containsOnly(ann.hash());
  }

  /// Makes the member's run of events longer, so that it goes first when the folders meet.
  private static void talk(Member member, int lines) {
    IntStream.range(0, lines).forEach(line -> member.ok("net say " + line));
  }

  @Test
  void anEditOutlivesALinkThatDropsOutComesBackAndDropsOutAgain() {
    var cat = member("cat", Fixture.ROM);
    var dan = member("dan", Fixture.ROM);
    Path cats = Member.copy(shared, home.resolve("cloud1"));
    cat.join(code, cats);
    Path dans = Member.copy(cats, home.resolve("cloud2"));
    dan.join(code, dans);
    Member.copy(Member.copy(dans, cats), shared);
    ann.ok(Member.setColor(1, "F80000"));
    ann.ok("net sync");
    String red = ann.colors().get(1);
    Member.copy(shared, dans);

    cat.ok(Member.setColor(2, "F80000"));
    cat.ok("net sync");
    talk(cat, 1);
    Member.copy(cats, shared);
    assertThat(ann.json("net sync").get("sent")).hasSize(1);
    talk(dan, 3);
    Member.copy(dans, shared);
    assertThat(ann.json("net sync").get("sent")).as("her first link is back").isEmpty();
    cat.ok(Member.setColor(3, "F80000"));
    cat.ok("net sync");
    talk(cat, 2);
    Member.copy(cats, shared);

    syncAll(ann, bob);
    assertThat(bob.colors().subList(1, 4)).containsOnly(red);
  }

  @Test
  void anAppliedProposalOutlivesTheLinkThatItStartsFrom() {
    var cat = member("cat", Fixture.ROM);
    Path cats = Member.copy(shared, home.resolve("cloud"));
    cat.join(code, cats);
    Member.copy(cats, shared);
    ann.ok(Member.setColor(1, "F80000"));
    ann.ok("net sync");
    String red = ann.colors().get(1);
    String id = submit(ann, Member.setColor(2, "F80000"));
    Stream.of(ann, bob).forEach(voter -> voter.ok("proposal vote " + id + " yes"));
    ann.ok("net sync");
    assertThat(ann.json("agent list").get("proposals")).isEmpty();

    cat.ok(Member.setColor(3, "F80000"));
    cat.ok("net sync");
    talk(cat, 5);
    Member.copy(cats, shared);

    syncAll(ann, bob);
    assertThat(bob.colors().subList(1, 4)).containsOnly(red);
  }

  @Test
  void aClashBecomesItsAuthorsProposalAndLateJoinersCatchUp() {
    ann.ok(setTile(5, 3, 4, 1));
    ann.ok("net sync");
    Bytes atFirstLink = bytes();
    bob.ok(setTile(5, 9, 9, 2));
    bob.ok("overworld fill --map 5 --x 3 --y 4 --width 2 --height 1 --tile 2");
    bob.ok(Member.setColor(1, "F80000"));

    // The fill is one edit, and stays whole. Those before and after it go on.
    JsonNode round = bob.json("net sync");
    String kept = round.at("/proposals/0").asText();
    assertThat(round.get("sent").findValuesAsText("at"))
        .containsExactlyInAnyOrder("tiles(9, 9)", "colors[1]");
    assertThat(bob.json("agent diff --proposal-id " + kept).get("changes").findValuesAsText("at"))
        .containsExactly("tiles(3, 4)", "tiles(4, 4)");
    syncAll(ann, bob);
    assertThat(bytes().slice(0, 512)).isEqualTo(Bytes.generate(512, at -> at));
    bob.ok("agent accept --prefer ours --proposal-id " + kept);
    syncAll(bob, ann);
    assertThat(List.of(tile(5, 3, 4), tile(5, 4, 4))).containsExactly(1, 2);

    var cat = member("cat", atFirstLink);
    cat.join(code, shared);
    assertThat(cat.hash()).isEqualTo(ann.hash());

    var dan = member("dan", Fixture.ROM);
    dan.ok(setTile(5, 5, 4, 3));
    String join = "net join %s --at %s".formatted(code, shared);
    dan.fails(join, 1, "another ROM", "--base", "ask a member for a patch");
    assertThat(dan.ok("net status").out()).startsWith("In no session");
    write("base.sfc", Fixture.ROM);
    dan.ok(join + " --base base.sfc");
    syncAll(ann, dan);
    assertThat(List.of(tile(5, 3, 4), tile(5, 4, 4), tile(5, 5, 4))).containsExactly(1, 2, 3);

    write("hack.sfc", Fixture.patched(Fixture.ROM, 0x8000, Bytes.generate(0xF0000, at -> at / 7)));
    dan.fails("net sync", 1, "a ROM is never sent");
    dan.fails("net share-picture hack.sfc", 1, "not a PNG");
    assertThat(ann.json("net status").at("/sync/behind").asInt()).isZero();
  }

  @Test
  void anEditThatMayNeedOneThatClashesWaitsWithIt() {
    ann.ok("message add --text hers");
    ann.ok(setTile(5, 3, 4, 1));
    ann.ok("net sync");
    bob.ok("message add --text his");
    bob.ok(Member.setColor(1, "F80000"));
    assertThat(bob.json("net sync").get("sent")).as("it may refer to the message").isEmpty();

    ann.ok(setTile(5, 3, 4, 3));
    ann.ok("net sync");
    bob.ok(setTile(5, 4, 4, 5));
    bob.ok("overworld fill --map 5 --x 3 --y 4 --width 2 --height 1 --tile 2");
    assertThat(bob.json("net sync").get("sent")).as("he has drawn over it since").isEmpty();
    assertThat(bob.json("agent list").get("proposals")).hasSize(2);
    assertThat(bob.hash()).isEqualTo(ann.hash());
  }

  /// Bob's other editor is reopened only now and then. It saves the whole ROM, or only the colors
  /// that were set in it, and both it and Ann choose among few values, so that they often meet.
  @Test
  void noSaveChangesWhatItsEditorHasNotSeenWithoutAPause() {
    var editor = member("editor", Fixture.ROM);
    var random = new Random(Long.getLong("seed", 8));
    Supplier<String> anyColor =
        () -> Member.setColor(1 + random.nextInt(4), "%02X0008".formatted(8 * random.nextInt(3)));
    var unseen = new HashSet<Integer>();
    var outcomes = new ArrayList<Integer>();
    for (int turn = 0; turn < 12; turn++) {
      List<String> before = ann.colors();
      IntStream.range(0, 1 + random.nextInt(3)).forEach(_ -> ann.ok(anyColor.get()));
      ann.ok("net sync");
      bob.ok("net sync");
      List<String> teams = ann.colors();
      IntStream.range(1, 5)
          .filter(at -> !teams.get(at).equals(before.get(at)))
          .forEach(unseen::add);
      boolean reopens = random.nextInt(3) == 0;
      boolean savesPart = !reopens && random.nextBoolean();
      if (reopens || savesPart) {
        AtomicFile.write(editor.rom(), read(bob.rom()));
      }
      if (reopens) {
        unseen.clear();
      } else {
        editor.ok(anyColor.get());
      }
      editor.ok(setTile(5, turn, 0, 9));
      AtomicFile.write(bob.rom(), read(editor.rom()));

      int exit = bob.sitDown().run("net sync").exit();
      outcomes.add(exit);
      if (exit == 0) {
        List<String> saved = bob.colors();
        assertThat(unseen).as("turn %d", turn).allMatch(at -> saved.get(at).equals(teams.get(at)));
        unseen.clear();
      } else {
        assertThat(reopens)
            .as("a fresh editor that keeps to its own tiles, in turn %d", turn)
            .isFalse();
        bob.ok("history restore " + (bob.json("history list").at("/steps").size() - 2));
      }
      ann.ok("net sync");
    }
    assertThat(outcomes).containsOnly(0, 4);
  }

  @Test
  void aSaveFromAnEditorThatHoldsAnOldRomTakesNothingFromTheTeam() {
    bob.ok(Member.setColor(2, "0000F8"));
    Bytes inEditor = bytes();
    bob.ok("history undo");
    ann.ok(Member.setColor(1, "F80000"));
    ann.ok(setTile(5, 3, 4, 1));
    syncAll(ann, bob);
    String red = ann.colors().get(1);

    AtomicFile.write(bob.rom(), inEditor);
    assertThat(bob.json("net status").at("/sync/pause/cause").asText()).isEqualTo("stale");
    bob.fails("net sync", 4, "history reapply 3", "--take-back");
    bob.ok("history reapply 3");
    assertThat(bob.json("net sync").get("sent")).hasSize(1);
    ann.ok(Member.setColor(3, "F80000"));
    syncAll(ann, bob);
    assertThat(ann.colors().subList(1, 4)).containsExactly(red, bob.colors().get(2), red);

    AtomicFile.write(bob.rom(), inEditor);
    bob.fails("net sync", 4, "reapply 5`, then `z3ed history reapply 6`");
    assertThat(bob.json("net sync --take-back").get("sent")).hasSize(3);

    // Both add to one list, so that no old value comes back.
    String add = "dungeon add-sprite --room 5 --sprite keese --y 9 --x ";
    bob.ok(add + 9);
    inEditor = bytes();
    bob.ok("history undo");
    ann.ok(add + 3);
    syncAll(ann, bob);
    AtomicFile.write(bob.rom(), inEditor);
    bob.fails("net sync", 4, "history reapply 10");
    bob.ok("history reapply 10");
    assertThat(bob.json("net sync").get("sent"))
        .singleElement()
        .matches(sent -> !sent.hasNonNull("before"));

    // A save that keeps what came in shows that the editor has it, and may then change it.
    ann.ok(Member.setColor(5, "F80000"));
    syncAll(ann, bob);
    for (int index : List.of(6, 5)) {
      var editor = member("editor" + index, read(bob.rom()));
      editor.ok(Member.setColor(index, "00F800"));
      AtomicFile.write(bob.rom(), read(editor.rom()));
      assertThat(bob.json("net sync").get("sent")).hasSize(1);
    }
  }

  @Test
  void onlyTheProposalThatWasVotedOnIsApprovedOrGivenUp() throws IOException {
    ann.ok("rom write --offset 0x100 --bytes EA --sandbox");
    String raw = ann.json("proposal submit").get("id").asText();
    bob.ok("rom write --offset 0x100 --bytes 60");
    bob.ok("net sync");
    Stream.of(ann, bob).forEach(voter -> voter.ok("proposal vote " + raw + " yes"));
    assertThat(bob.ok("net sync").out()).contains("left to the others");
    assertThat(bob.json("net status").get("links").asInt()).isEqualTo(1);
    String token = ann.json("net status").at("/sync/pause/token").asText();
    assertThat(ann.ok("net sync --accept-code " + token).out()).contains("You still have it");

    String id = submit(ann, Member.setColor(1, "F80000"));
    ann.ok("proposal diff " + id);
    write(".yaze/policies/review.yaml", REVIEW);
    bob.ok(Member.setColor(2, "F80000"));
    bob.ok("net sync");
    forge(bob.hash(), text -> text.replaceFirst("(\"proposal_id\" ?: ?\")\"", "$1" + id + "\""));
    ann.fails("net sync", 4, "could not be matched", "policy 'reviewed'");
    assertThat(ann.ok("net sync --override --reason seen").out()).contains("You still have it");

    // Nor does a link that claims that it could not be applied keep it out.
    Bytes head = RomFile.read(ann.rom()).bytes();
    plantLink(head.sha256(), head.sha256(), identity(head), id);
    Stream.of(ann, bob).forEach(voter -> voter.ok("proposal vote " + id + " yes"));
    assertThat(ann.ok("proposal wait " + id).out()).contains("It is accepted (");
    assertThat(ann.json("net sync").get("received")).hasSize(1);
    assertThat(ann.colors().get(1)).isEqualTo(ann.colors().get(2));
    assertThat(ann.json("proposal list").at("/proposals/1/applied").asBoolean()).isTrue();
    syncAll(ann, bob);
    assertThat(ann.json("net status").get("links").asInt()).isEqualTo(5);
  }

  @Test
  void codeWaitsForConsentToExactlyWhatWasShown() {
    ann.ok("rom write --offset 0x100 --bytes EAEA");
    ann.ok("net sync");
    bob.ok(Member.setColor(1, "F80000"));
    bob.fails("net sync", 4, "needs your consent", "--accept-code");
    String first = bob.json("net status").at("/sync/pause/token").asText();

    ann.ok("rom write --offset 0x100 --bytes EA60");
    assertThat(ann.json("net sync").get("received")).isEmpty();
    bob.fails("net sync --accept-code " + first, 4, "needs your consent");
    assertThat(bob.ok("net status").out()).contains("paused");
    env.put("Z3ED_TERMINAL", "1");
    assertThat(run(List.of("net", "sync"), "n\n").exit()).isEqualTo(4);
    env.remove("Z3ED_TERMINAL");
    bob.ok("net sync --accept-code " + bob.json("net status").at("/sync/pause/token").asText());

    assertThat(ann.json("net sync").get("received")).hasSize(1);
    assertThat(bob.hash()).isEqualTo(ann.hash());
  }

  @Test
  void anAcceptedProposalEntersOnceAndEachMembersPoliciesJudgeIt() {
    var cat = member("cat", Fixture.ROM);
    cat.join(code, shared);
    write(".yaze/policies/review.yaml", REVIEW);
    String id = submit(ann, Member.setColor(1, "F80000"));
    assertThat(ann.json("proposal submit").get("id").asText()).isEqualTo(id);
    ann.ok("proposal vote " + id + " yes");
    ann.fails("proposal wait --timeout 0 " + id, 6, "still open");
    bob.ok("proposal vote " + id + " yes");
    ann.ok("proposal wait " + id);

    assertThat(bob.json("net sync").get("received")).hasSize(1);
    cat.fails("net sync", 4, "policy 'reviewed'");
    assertThat(cat.json("net status").at("/sync/pause/cause").asText()).isEqualTo("policy");
    assertThat(cat.json("proposal diff " + id).get("changes")).hasSize(1);
    syncAll(cat, ann, bob);
    assertThat(ann.json("net status").get("links").asInt()).isEqualTo(1);
    assertThat(ann.json("agent list").get("proposals")).isEmpty();

    String overtaken = submit(ann, Member.setColor(2, "F80000"));
    String refused = submit(ann, Member.setColor(3, "F80000"));
    bob.ok(Member.setColor(2, "00F800"));
    bob.ok("net sync");
    String settled = bob.hash();
    for (Member voter : List.of(bob, cat)) {
      voter.ok("proposal vote " + overtaken + " yes");
      voter.ok("proposal vote " + refused + " no");
    }
    ann.fails("proposal wait " + refused, 5, "rejected");
    assertThat(ann.ok("net sync").out()).contains("clashes with a later edit", "You still have it");
    assertThat(ann.hash()).isEqualTo(settled);
  }

  @Test
  void everyonePassesOverABrokenLinkAndItsAuthorSendsTheEditAgain() throws IOException {
    ann.ok(Member.setColor(1, "F80000"));
    ann.ok("net sync");
    String promised = ann.hash();
    forge(promised, text -> text.replace(promised, "0".repeat(64)));
    bob.ok(Member.setColor(2, "F80000"));
    JsonNode round = bob.json("net sync");
    assertThat(round.get("received")).isEmpty();
    assertThat(round.at("/notes/0").asText())
        .contains("Link 1, from ann, is broken", "hash that it promises");
    assertThat(round.at("/state/head").asText()).isEqualTo(bob.hash());
    assertThat(ann.json("net sync").get("sent")).hasSize(1);
    syncAll(ann, bob);
    assertThat(bob.colors().get(1)).isEqualTo(bob.colors().get(2));

    // One that names an earlier ROM misleads nobody who joins with that.
    plantLink(ann.hash(), Fixture.ROM.sha256(), Bytes.utf8("BPS1 and no more"), "");
    var cat = member("cat", Fixture.ROM);
    cat.join(code, shared);
    assertThat(cat.hash()).isEqualTo(ann.hash());

    // Whoever joins with the ROM that a broken link names learns of it from the others.
    var dan = member("dan", read(ann.rom()));
    dan.ok(Member.setColor(3, "F80000"));
    plantLink(ann.hash(), dan.hash(), identity(read(ann.rom())), "");
    dan.join(code, shared);
    syncAll(ann, bob, cat);
    dan.fails("net sync", 1, "join again", "--base FILE");
  }

  @Test
  void nothingIsSaidToBeInStepWhileAFileIsMissing() throws IOException {
    ann.ok(Member.setColor(1, "F80000"));
    ann.ok("net sync");
    ann.ok("net say done");
    Path link =
        notes().filter(file -> Text.read(file).contains(ann.hash())).findAny().orElseThrow();
    Path away = Files.move(link, home.resolve("away"));
    for (String command : List.of("net sync", "net status")) {
      assertThat(bob.ok(command).out())
          .contains("has not arrived yet")
          .doesNotContainIgnoringCase("in step");
      assertThat(bob.json(command).get("trouble").asText()).contains("has not arrived yet");
    }
    Files.move(away, link);
    assertThat(bob.ok("net sync").out()).contains("Received 1 change", "In step");
  }

  @Test
  void watchingKeepsTheRomInStepUntilItLeaves() throws Exception {
    bob.sitDown();
    Process watch =
        process(List.of(LAUNCHER.toString(), "net", "watch", "--format", "json"))
            .redirectErrorStream(true)
            .start();
    var _ =
        CompletableFuture.runAsync(
            watch::destroy, CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES));
    try (BufferedReader lines = watch.inputReader()) {
      await(lines, "watching");
      ann.ok("net say hello there");
      assertThat(await(lines, "said").get("text").asText()).isEqualTo("hello there");
      ann.ok(Member.setColor(1, "F80000"));
      ann.ok("net sync");
      assertThat(await(lines, "synced").get("received")).hasSize(1);
      bob.ok(Member.setColor(2, "F80000"));
      assertThat(await(lines, "synced").get("sent")).hasSize(1);
      bob.ok("net leave");
      await(lines, "ended");
      assertThat(watch.waitFor()).isZero();
    } finally {
      watch.destroyForcibly().waitFor();
    }
    ann.ok("net sync");
    assertThat(ann.hash()).isEqualTo(bob.hash());
  }

  /// Rewrites the events that hold `mark`, as another client might have written them.
  private void forge(String mark, UnaryOperator<String> change) throws IOException {
    for (Path file : Tree.files(shared)) {
      if (Text.read(file).contains(mark)) {
        Bytes forged = Bytes.utf8(change.apply(Text.read(file)));
        Files.delete(file);
        AtomicFile.write(file.resolveSibling(forged.sha256() + ".json"), forged);
      }
    }
  }

  private Stream<Path> notes() {
    return Stream.of(
            requireNonNull(shared.resolve(code + ".z3ed/events/0000").toFile().listFiles()))
        .map(File::toPath);
  }

  /// Adds a link in Bob's name after all that has happened, as another client might.
  private void plantLink(String baseHash, String romHash, Bytes patch, String proposalId) {
    ObjectNode note =
        Json.object()
            .put("version", 1)
            .put("type", "synced")
            .put("id", UUID.randomUUID().toString())
            .put("by", "bob")
            .put("time", 0)
            .put("base_hash", baseHash)
            .put("rom_hash", romHash)
            .put("patch", Base64.getEncoder().encodeToString(patch.toArray()))
            .put("description", "it clashes")
            .put("proposal_id", proposalId);
    notes().map(file -> read(file).sha256()).forEach(note.putArray("after")::add);
    Bytes content = Json.bytes(note);
    AtomicFile.write(
        notes().findAny().orElseThrow().resolveSibling(content.sha256() + ".json"), content);
  }

  /// The BPS patch that changes nothing.
  private Bytes identity(Bytes rom) {
    write("same.sfc", rom);
    ok("patch create --base same.sfc --rom same.sfc --output same.bps");
    return read(folder.resolve("same.bps"));
  }

  private static JsonNode await(BufferedReader lines, String event) throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      JsonNode json = Json.parse(line, line);
      if (json.path("event").asText().equals(event)) {
        return json;
      }
    }
    throw new AssertionError("it ended before " + event);
  }
}
