package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.testkit.Fixture;

/// What each release stored still opens. `-Dkeep=VERSION -Duser.name=host` adds the files of this
/// build to `src/test/releases`; those that are there are never written again.
class ReleasesIT extends Furnished {
  private static final Path RELEASES = ROOT.resolve("distro/src/test/releases");

  /// The kept session must not expire, however late it is opened.
  private static final Map<String, String> FOR_EVER =
      Map.of("SESSION_EXPIRY_SECONDS", "2000000000");

  static Stream<String> versions() {
    return Stream.concat(
            Stream.of(RELEASES.toFile().list()).map(name -> name.replace(".zip", "")),
            Stream.ofNullable(System.getProperty("keep")))
        .distinct();
  }

  /// Stores name a ROM by its path, or by a hash of that.
  private Keepsake keepsake() {
    var blanks = new HashMap<>(Map.of(home.toString(), "{{home}}"));
    for (String name : List.of("hack.sfc", "team.sfc")) {
      String hash = Bytes.utf8(folder.resolve(name).toString()).sha256();
      for (int length : List.of(16, 24, 32)) {
        blanks.put(hash.substring(0, length), "{{%d of %s}}".formatted(length, name));
      }
    }
    return new Keepsake(blanks);
  }

  @ParameterizedTest
  @MethodSource("versions")
  void everyStoreOpens(String version) throws IOException {
    Path file = RELEASES.resolve(version + ".zip");
    if (!Files.exists(file)) {
      store();
      keepsake().save(home, file);
      Folders.delete(home);
    }
    keepsake().unpack(file, home);

    opensWhatIsTheUsers();
    opensTheWorkbenchsFiles();
    opensTheAgentsFiles();
    opensTheSharedFolder();
    opensTheServersDatabase();
    opensTheExportProposalsAndHistory();
  }

  private void store() throws IOException {
    String pending = furnish();
    write(
        "edits.txt",
        setTile(5, 3, 4, 2)
            + """

            dungeon add-object --room 5 --object 0x21 --x 8 --y 8
            message set --id 3 --text Welcome
            """);
    ok("script run edits.txt --output wide.sfc");
    ok("rom export --to wide --rom wide.sfc");
    ok("policy record --suite smoke --passed 2 --total 2 --proposal-id " + pending);
    ok("rom generate-golden --output golden.json");
    try (var model = new FakeModel().say("It is green.")) {
      ok("agent simple-chat 'What colour is grass?' " + model.options());
    }
    write(
        ".yaze/policies/castle.yaml",
        """
        version: 1
        policies:
          - name: castle
            type: change_constraint
            severity: critical
            applies_to: all
            rules:
              - forbidden_entries: [overworld/map/0x1B]
        """);
    ok(setTile(0x1B, 1, 1, 2) + " --override --reason drawbridge --output ../other.sfc");
    Files.delete(home.resolve("other.sfc"));

    storeTheWorkbenchs();

    write("team.sfc", Fixture.ROM);
    try (var server = new CollabServer(this)) {
      write("code.txt", json("net host --rom team.sfc --at " + server.url).get("code").asText());
      ok(Member.setColor(6, "#F8F800") + " --rom team.sfc");
      ok("net sync --rom team.sfc");
      ok("net say 'from afar' --rom team.sfc");
      assertThat(server.stop()).isZero();
    }
    ok(
        "plugin install "
            + new Jar("acme", "1")
                .command("acme hi", "return \"hi from \" + caller.cwd().getFileName();")
                .writeTo(folder.resolve("acme.jar")));
    ok("plugin disable demo");
    for (String scratch : home.toFile().list((_, name) -> name.matches("javac.*|.*log"))) {
      Folders.delete(home.resolve(scratch));
    }
  }

  /// A recent ROM, the theme, one message read and one not, and an edit that a crash left unsaved.
  private void storeTheWorkbenchs() throws IOException {
    write("friend.sfc", Fixture.ROM);
    ok(
        "net join %s --at ../shared --name friend --rom friend.sfc"
            .formatted(json("net status").findValue("code").asText()));
    ok("net say read --rom friend.sfc");
    launch();
    type("input:Filename", "wide.sfc\n");
    type("input:Filename", "hack.sfc\n");
    click("menu:View→Switch Theme");
    click("button:Team");
    click("button:Palette");
    type("input:Color", "#00FFFF\n");
    await(
        "the mark and the edit are stored",
        () -> stored("team-read").size() + stored("unsaved").size() == 2);
    workbench.destroyForcibly().onExit().join();
    // No process has this number, on whichever machine the file is opened.
    Path copy = stored("unsaved").getFirst();
    Files.move(copy, Path.of(copy.toString().replaceFirst("\\d+\\.json$", "0.json")));
    ok("net say unread --rom friend.sfc");
    ok("net leave --rom friend.sfc");
    Files.delete(folder.resolve("friend.sfc"));
  }

  private List<Path> stored(String store) {
    File[] files =
        data.resolve("z3ed").resolve(store).toFile().listFiles((_, name) -> name.endsWith(".json"));
    return files == null ? List.of() : Stream.of(files).map(File::toPath).toList();
  }

  private void opensTheWorkbenchsFiles() {
    assertThat(shown("config get workbench.theme")).isEqualTo("light\n");
    launch();
    awaitText("button:Team", "Team (1)");
    awaitText("label:Recovered", "Agent Proposals");
    String recovered = text("label:Recovered").replaceFirst(".* as (\\S+)\\.", "$1");
    click("menu:File→Close ROM");
    awaitText("button:wide.sfc", "wide.sfc");
    quit();
    assertThat(errors()).doesNotContain("warning", "error");
    assertThat(shown("agent diff --proposal-id " + recovered)).contains("#00FFFF", "1 change");
    ok("agent delete " + recovered);
  }

  /// What a command prints, which must have nothing to warn of.
  private String shown(String line) {
    Result result = ok(line);
    assertThat(result.err()).as(line).isEmpty();
    return result.out();
  }

  private void opensWhatIsTheUsers() {
    assertThat(shown("config get agent.max_turns")).isEqualTo("7\n");
    assertThat(shown("acme hi")).isEqualTo("hi from work\n");
    assertThat(shown("plugin list")).containsPattern("demo .* disabled");
    ok("plugin enable demo");
    ok("plugin remove acme");
    assertThat(shown("label list --type room")).contains("Vault");
    assertThat(shown("overworld list-stamps")).contains("hedge");
    assertThat(shown("rom validate --golden golden.json")).contains("No faults");
    assertThat(shown("policy audit")).contains("drawbridge");
    fails(setTile(0x1B, 1, 1, 2), 4, "castle");
  }

  private void opensTheAgentsFiles() {
    assertThat(shown("agent learn --get-preference style")).contains("dark");
    assertThat(shown("agent todo list")).contains("plant trees");
    assertThat(shown("agent usage")).contains("fake", "100");
    String chat =
        json("agent chats list").findParents("id").stream()
            .filter(one -> one.toString().contains("grass"))
            .findFirst()
            .orElseThrow()
            .get("id")
            .asText();
    shown("agent chats export --to talk.md " + chat);
    assertThat(folder.resolve("talk.md"))
        .content()
        .contains("What colour is grass?", "It is green.");
    assertThat(shown("agent chats list")).contains("describe map 0");
    try (var model = new FakeModel().say("Still.")) {
      shown("agent simple-chat --resume %s %s again".formatted(chat, model.options()));
      assertThat(model.requests.getFirst().toString()).contains("It is green.");
    }
  }

  private void opensTheSharedFolder() {
    assertThat(shown("net log")).contains("hello");
    assertThat(shown("proposal list")).contains("--index 4");
    shown("net sync");
    join("near.sfc", json("net status").findValue("code").asText(), "../shared", "hack.sfc");
  }

  private void opensTheServersDatabase() {
    try (var server = new CollabServer(this, FOR_EVER)) {
      // The seat is the kept one, but for the server's new port.
      for (Path file : Tree.files(data.resolve("z3ed/seats"))) {
        if (file.endsWith("seat.json")) {
          AtomicFile.write(
              file, Bytes.utf8(Text.read(file).replaceFirst("ws://[^\"]+", server.url)));
        }
      }
      assertThat(shown("net log --rom team.sfc")).contains("from afar");
      join("far.sfc", Text.read(folder.resolve("code.txt")), server.url, "team.sfc");
    }
  }

  /// A newcomer replays the whole session.
  private void join(String own, String code, String address, String theirs) {
    Path copy = write(own, Fixture.ROM);
    ok("net join %s --at %s --name guest --rom %s".formatted(code, address, own));
    assertThat(read(copy)).isEqualTo(read(folder.resolve(theirs))).isNotEqualTo(Fixture.ROM);
  }

  private void opensTheExportProposalsAndHistory() throws IOException {
    Bytes kept = bytes();
    shown("rom import --from text");
    assertThat(bytes()).isEqualTo(kept);
    shown("rom import --from wide --rom clean.sfc --output rebuilt.sfc");
    assertThat(json("rom diff --rom1 rebuilt.sfc --rom2 wide.sfc").get("changes")).isEmpty();

    JsonNode proposals = json("agent list").get("proposals");
    assertThat(proposals.findValuesAsText("status"))
        .containsExactlyInAnyOrder("accepted", "pending");
    String pending =
        proposals
            .valueStream()
            .filter(one -> one.get("status").asText().equals("pending"))
            .findFirst()
            .orElseThrow()
            .get("id")
            .asText();
    // It can be accepted only if its review and the results of the tests are read too.
    write(
        ".yaze/policies/proof.yaml",
        """
        version: 1
        policies:
          - {name: seen, type: review_requirement, severity: critical, rules: [{then: require_diff_review}]}
          - {name: tried, type: test_requirement, severity: critical, rules: [{test_suite: smoke}]}
        """);
    shown("agent accept " + pending);
    assertThat(json("palette show --group ow_main --id 0").at("/colors/4").toString())
        .contains("0000F");

    assertThat(history()).containsExactly("start", "edit", "mark", "edit", "edit");
    for (int i = 0; i < 3; i++) {
      shown("history undo");
    }
    assertThat(bytes()).isEqualTo(Fixture.ROM);
    Folders.delete(folder.resolve(".yaze/policies"));
    // With the ROM gone, only the stored snapshots can bring it back.
    assertThat(rom.toFile().delete()).isTrue();
    ok("history restore 3");
    assertThat(bytes()).isEqualTo(kept);
  }
}
