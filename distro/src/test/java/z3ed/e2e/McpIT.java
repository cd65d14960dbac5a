package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.command.CommandHandler;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class McpIT extends Desk {
  private static final String INITIALIZE =
      request(
          "initialize",
          "{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'test','version':'1'}}");
  private static final String META =
      "'_meta':{'io.modelcontextprotocol/protocolVersion':'2026-07-28','io.modelcontextprotocol/clientCapabilities':{}}";
  private static final String EDIT = call("overworld_set_tile", "{'map':5,'x':1,'y':2,'tile':46}");

  /// `params` is JSON in single quotes.
  private static String request(String method, String params) {
    return "{'jsonrpc':'2.0','id':1,'method':'%s','params':%s}"
        .formatted(method, params)
        .replace('\'', '"');
  }

  private static String call(String tool, String arguments) {
    return request("tools/call", "{'name':'%s','arguments':%s}".formatted(tool, arguments));
  }

  /// What the server says to `lines`, after which its input ends at once.
  private List<JsonNode> answers(String... lines) {
    Result result = run(List.of("mcp"), String.join("\r\n", lines));
    assertThat(result.exit()).as(result.err()).isZero();
    return result.out().lines().<JsonNode>map(line -> Json.parse(line, "an answer")).toList();
  }

  /// Every file, but those of proposals and the history that the first one starts.
  private Map<Path, Bytes> files() {
    return Tree.files(home).stream()
        .filter(file -> !file.startsWith(data.resolve("proposals")))
        .filter(file -> !file.startsWith(data.resolve("sandboxes")))
        .filter(file -> !file.startsWith(data.resolve("z3ed/history")))
        .collect(toMap(file -> file, Desk::read));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2025-11-25", "2026-07-28"})
  void theOfficialClientLooksAndProposes(String revision) throws Exception {
    require("node");
    require("npm");
    JsonNode got =
        Json.parse(sh("node '%s' %s".formatted(NodeClient.install("mcp"), revision)), "the output");
    assertThat(got.get("revision").asText()).isEqualTo(revision);
    assertThat(got.get("instructions").asText()).contains("proposal");

    Map<String, JsonNode> hints =
        got.get("tools")
            .valueStream()
            .collect(toMap(tool -> tool.get("name").asText(), tool -> tool.get("annotations")));
    assertThat(hints).doesNotContainKeys("agent_accept", "history_undo", "plugin_install", "mcp");
    assertThat(hints.values())
        .allSatisfy(hint ->
            assertThat(hint.fieldNames())
                .toIterable()
                .contains("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"));
    assertThat(hints.get("overworld_get_tile").get("readOnlyHint").asBoolean()).isTrue();
    assertThat(hints.get("overworld_set_tile").get("readOnlyHint").asBoolean()).isFalse();

    assertThat(got.at("/tile/structuredContent"))
        .isEqualTo(json("overworld get-tile --map 5 --x 1 --y 2"));
    ok("overworld render --map 5 --output map.png");
    assertThat(got.at("/picture/content/1/mimeType").asText()).isEqualTo("image/png");
    assertThat(Base64.getDecoder().decode(got.at("/picture/content/1/data").asText()))
        .isEqualTo(read(folder.resolve("map.png")).toArray());
    assertThat(got.at("/failed/isError").asBoolean()).isTrue();
    assertThat(got.at("/failed/content/0/text").asText()).contains("999");
    assertThat(got.get("unknown").asInt()).isEqualTo(-32602);

    String id = got.at("/second/structuredContent/proposal_id").asText();
    String review = got.at("/second/structuredContent/review_command").asText();
    assertThat(got.at("/second/content/0/text").asText()).contains(id, review);
    assertThat(ok(review.replaceFirst("^z3ed ", "")).out()).contains("0x02E", "0x02F");
    assertThat(ok("agent list").out().lines().skip(1))
        .singleElement()
        .asString()
        .contains(id, "node-client");
    assertThat(bytes().equals(Fixture.ROM)).as("the ROM is as it was").isTrue();
    ok("agent accept --proposal-id " + id);
    assertThat(List.of(tile(5, 1, 2), tile(5, 2, 2))).containsExactly(0x2E, 0x2F);
  }

  @Test
  void noCallReachesAFileOutsideTheProposal() {
    ok("dungeon export-room --room 5 --to mine.json");
    Path other = write("other.sfc", Fixture.ROM);
    Map<Path, Bytes> before = files();
    List<JsonNode> answers =
        answers(
            INITIALIZE,
            call("dungeon_import_room", "{'room':6,'from':'%s/mine.json'}".formatted(folder)),
            call("rom_diff", "{'rom1':'%s','rom2':'hack.sfc'}".formatted(other)),
            call("rom_info", "{'rom':'%s'}".formatted(other)),
            call("overworld_set_tile", "{'map':5,'x':1,'y':2,'tile':46,'output':'new.sfc'}"),
            call("run_command", "{'command':'agent accept'}"),
            call("dungeon_export_room", "{'room':5,'to':'%s'}".formatted(rom)),
            call("overworld_render", "{'map':5,'output':'../map.png'}"),
            EDIT);

    assertThat(answers.subList(1, 5))
        .extracting(answer -> answer.at("/result/structuredContent/error").asText())
        .satisfiesExactly(
            error -> assertThat(error).contains("the sandbox has no file mine.json"),
            error -> assertThat(error).contains("the sandbox has no file other.sfc"),
            error -> assertThat(error).contains("no argument rom"),
            error -> assertThat(error).contains("no argument output"));
    assertThat(answers.get(5).at("/error/code").asInt()).isEqualTo(-32602);
    assertThat(files()).isEqualTo(before);
    String id = answers.getLast().at("/result/structuredContent/proposal_id").asText();
    assertThat(Tree.files(data.resolve("proposals").resolve(id)))
        .map(file -> file.getFileName().toString())
        .contains("hack.sfc", "map.png");
  }

  @Test
  void aDiffSaysWhatItMeasuresFromInItsTextAndItsJson() {
    JsonNode result = answers(INITIALIZE, call("rom_diff", "{}")).getLast().get("result");
    assertThat(List.of("/content/0/text", "/structuredContent/warnings/0"))
        .allSatisfy(at -> assertThat(result.at(at).asText()).contains("not from the clean base"));
  }

  @Test
  void noPatchIsMadeForTheRomThatTheSandboxStartedFrom() {
    List<JsonNode> answers =
        answers(INITIALIZE, EDIT, call("patch_create", "{'output':'release.ips'}"));

    assertThat(answers.getLast().at("/result/structuredContent/error").asText())
        .contains("cannot open the clean base");
    assertThat(Tree.files(data.resolve("proposals")))
        .map(file -> file.getFileName().toString())
        .doesNotContain("release.ips");
  }

  @Test
  void badLinesAreAnsweredAndLeaveNoTrace() {
    List<JsonNode> answers =
        answers(
            request("no/such", "{}"),
            "{\"jsonrpc\":",
            "",
            "[]",
            " ".repeat(16 * RomBytes.MIB) + EDIT,
            request("initialize", "5"),
            request("ping", "{}"),
            INITIALIZE,
            call("rom_info", "5"),
            request("no/such", "{%s}".formatted(META)),
            request("tools/list", "{%s}".formatted(META.replace("2026", "2099"))),
            call("message_list", "{}"),
            call("read_more", "{'result':1,'page':2}"));
    assertThat(answers)
        .extracting(answer -> answer.at("/error/code").asInt())
        .containsExactly(
            -32601, -32700, -32600, -32600, -32602, 0, 0, -32602, -32601, -32022, 0, 0);
    assertThat(answers.get(6).at("/result/protocolVersion").asText()).isEqualTo("2025-06-18");
    assertThat(answers.getLast().at("/result/structuredContent/text").asText())
        .contains("[page 2 of");
    assertThat(data).doesNotExist();
  }

  @Test
  void itDoesNotStartWithoutItsRom() {
    assertThat(fails("mcp --rom gone.sfc", 1, "gone.sfc", "no such file").out()).isEmpty();
    fails("mcp --format json", 2, "--format does not apply");
  }

  private static Jar noisyPlugin() {
    return new Jar("noisy", "1")
        .service(
            CommandHandler.class,
            "Shout",
            """
            @Verb("noisy shout") @Command(description = "A test's query.") public class Shout implements Query<Shout.Said> {
              @Option(names = "--crash") boolean crash;
              public record Said(int volume) {}
              public Said run(Rom rom, Call call) {
                System.out.println("NOISE");
                if (crash) throw new NoClassDefFoundError("Gone");
                return new Said(11);
              }
            }\
            """);
  }

  /// A server in a process of its own, every line of whose output must be JSON.
  private record Peer(PrintStream in, BufferedReader out) {
    JsonNode next() throws IOException {
      return Json.parse(out.readLine(), "a message");
    }

    JsonNode ask(String request) throws IOException {
      in.println(request);
      return next();
    }

    /// Once for the handshake, and once for the subscription.
    void awaitChangeOfTools() throws IOException {
      assertThat(List.of(next(), next()))
          .extracting(message -> message.path("method").asText())
          .containsOnly("notifications/tools/list_changed");
    }
  }

  @Test
  void itFollowsPluginsAndAPersonsDecisions() throws Exception {
    useDaemon();
    Path log = home.resolve("stderr");
    Process server =
        process(List.of(LAUNCHER.toString(), "mcp")).redirectError(log.toFile()).start();
    var peer =
        new Peer(new PrintStream(server.getOutputStream(), true, UTF_8), server.inputReader(UTF_8));
    try {
      peer.ask(INITIALIZE);
      assertThat(data).as("starting leaves nothing, not even a daemon").doesNotExist();
      peer.ask(
          request(
              "subscriptions/listen",
              "{'notifications':{'toolsListChanged':true},%s}".formatted(META)));
      String id = peer.ask(EDIT).findValue("proposal_id").asText();

      ok("plugin install " + noisyPlugin().writeTo(folder.resolve("noisy.jar")));
      peer.awaitChangeOfTools();
      assertThat(peer.ask(request("tools/list", "{}")).toString()).contains("noisy_shout");
      assertThat(peer.ask(call("noisy_shout", "{'crash':true}")).findValue("error").asText())
          .contains("internal error", "Gone");
      assertThat(peer.ask(call("noisy_shout", "{}")).at("/result/structuredContent"))
          .isEqualTo(Json.object().put("volume", 11).put("proposal_id", id));

      ok("plugin remove noisy");
      peer.awaitChangeOfTools();
      assertThat(peer.ask(call("noisy_shout", "{}")).at("/error/code").asInt()).isEqualTo(-32602);

      ok("agent reject --proposal-id " + id);
      JsonNode after = peer.ask(call("overworld_get_tile", "{'map':5,'x':1,'y':2}"));
      assertThat(after.findValue("notice").asText()).contains(id);
      assertThat(after.findValue("tile").asInt()).isEqualTo(tile(5, 1, 2)).isNotEqualTo(46);
      assertThat(after.findValue("proposal_id")).isNull();

      peer.in().close();
      assertThat(peer.next().at("/result/resultType").asText()).isEqualTo("complete");
      assertThat(peer.out().readLine()).isNull();
      assertThat(server.waitFor()).isZero();
      assertThat(log).content().contains("NOISE");
    } finally {
      server.destroy();
    }
  }
}
