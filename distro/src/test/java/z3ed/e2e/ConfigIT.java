package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.ai.AIService;
import z3ed.api.command.Setting;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.SettingsFile;

class ConfigIT extends Desk {
  private static final String SECRET = "hunter2hunter2";

  private Path file() {
    return SettingsFile.in(data);
  }

  private String source(String key) {
    return json("config get " + key).get("source").asText();
  }

  @Test
  void aVariableWinsOverTheFileAndTheFileOverTheDefault() {
    assertThat(source("agent.prompt_version")).isEqualTo("default");
    assertThat(ok("config set agent.prompt_version v1").err()).isEmpty();
    assertThat(ok("config get agent.prompt_version").out()).isEqualTo("v1\n");
    assertThat(source("agent.prompt_version")).isEqualTo("file");
    env.put("Z3ED_PROMPT_VERSION", "v2");
    assertThat(ok("config set agent.prompt_version=v1").err())
        .contains("$Z3ED_PROMPT_VERSION is set");
    assertThat(ok("config list").out())
        .containsPattern("agent.prompt_version +v2 +\\$Z3ED_PROMPT_VERSION");
    assertThat(ok("config unset agent.prompt_version").err()).contains("still sets it");
    env.put("Z3ED_PROMPT_VERSION", "");
    assertThat(ok("config get agent.prompt_version").out()).isEqualTo("v3\n");
  }

  @Test
  void aStarStandsForAModelsNameAndMistakesGetASuggestion() {
    ok("config set price.hf.co/org/qwen2.5:7b.input 0.5");
    assertThat(ok("config list").out())
        .containsPattern("price.hf.co/org/qwen2.5:7b.input +0.5 +file");
    fails("config get price.other.input", 1, "is not set");
    fails("config set price.gpt-4.1.ouptut 2", 2, "did you mean price.gpt-4.1.output?");
    fails("config set price.*.input 2", 2, "stands for a name");
    fails("config get ai.provder", 2, "did you mean ai.provider?");
    fails("config unset YAZE_AI_PROVIDER", 2, "did you mean ai.provider?");
    fails("config set ai.provider ''", 2, "config unset ai.provider");
  }

  @Test
  void aValueThatCouldNotBeUsedIsRefusedAtOnce() {
    Map.ofEntries(
            Map.entry("agent.max_turns many", "agent.max_turns"),
            Map.entry("ai.timeout 0", "ai.timeout"),
            Map.entry("price.m.input 2,50", "such as 2.50"),
            Map.entry("agent.prompt_version v9", "v1, v2 or v3"),
            Map.entry("ai.provider olama", "those that are running"),
            Map.entry("ai.debug perhaps", "true or false"),
            Map.entry("ai.proxy socks5://me:%s@proxy.invalid".formatted(SECRET), "http:// URL"),
            Map.entry(
                "openai.base_url https://me:%s@a.invalid".formatted(SECRET), "may not hold a user"),
            Map.entry("claude.base_url ftp://a.invalid", "not an http or https URL"),
            Map.entry("ollama.host 'two words'", "not an http or https URL"),
            Map.entry("net.address ftp://a.invalid", "ws://"),
            Map.entry("net.certificate hack.sfc", "no certificate"),
            Map.entry("harness.port 70000", "harness.port"),
            Map.entry("chat.keys nano", "emacs or vi"),
            Map.entry("workbench.theme blue", "dark or light"),
            Map.entry("workbench.log_level loud", "debug, info"))
        .forEach((words, why) ->
            assertThat(fails("config set " + words, 2, "not stored", why).err())
                .doesNotContain(SECRET));
    assertThat(file()).doesNotExist();

    // A bad variable keeps no good value from being stored, and every default is good.
    env.put("Z3ED_NET_TIMEOUT", "soon");
    for (JsonNode setting : json("config list").get("settings")) {
      if (setting.get("source").asText().equals("default")) {
        ok(
            "config set %s %s"
                .formatted(setting.get("key").asText(), setting.get("value").asText()));
      }
    }
    ok("config set net.timeout 5");
  }

  @Test
  void whatIsUnknownStaysAndADamagedFileIsLeftAlone() throws IOException {
    AtomicFile.create(
        file(),
        Bytes.utf8(
            "{\"version\": 1, \"later\": [1], \"settings\": {\"gone.key\": \"%s\"}}"
                .formatted(SECRET)));
    ok("config set agent.max_turns 5");
    assertThat(Text.read(file())).contains("later", SECRET);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
        .isEqualTo("rw-------");
    assertThat(ok("config list").out()).contains("gone.key").doesNotContain(SECRET);
    ok("config unset gone.key");
    assertThat(SettingsFile.read(data)).isEqualTo(Map.of("agent.max_turns", "5"));

    Bytes damaged =
        Bytes.utf8("{\"version\": 1,\n\"settings\": {\"gone.key\": %s}}".formatted(SECRET));
    AtomicFile.write(file(), damaged);
    Result refused = run("config set agent.max_turns 6 --verbose");
    assertThat(refused.err())
        .contains("settings.json line 2 is not valid JSON")
        .doesNotContain(SECRET);
    assertThat(read(file())).isEqualTo(damaged);
  }

  @Test
  void aPluginsKeyIsStoredAndUsedButNeverShown() throws IOException {
    var jar =
        new Jar("acme", "1")
            .service(
                AIService.class,
                "Acme",
                """
                public class Acme implements AIService, Setting.Source {
                  static final Setting KEY = Setting.secret("acme.api_key", "The key.", "ACME_KEY");
                  public List<Setting> settings() { return List.of(KEY); }
                  public String name() { return "acme"; }
                  public Reply reply(Conversation conversation, Call call) { throw new UserError("not asked"); }
                  public boolean hasKey(Call call) { return call.setting(KEY).isPresent(); }
                  public Readiness readiness(Call call) { return new Readiness(hasKey(call), true, "far away"); }
                  public List<Model> models(Call call) { return List.of(new Model("m" + call.setting(KEY).get().length(), "")); }
                }
                """)
            .file("META-INF/services/" + Setting.Source.class.getName(), "plugin.Acme\n");
    ok("plugin install " + jar.writeTo(folder.resolve("acme.jar")));
    try (var closed = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Stream.of("OLLAMA_HOST", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL")
          .forEach(name -> env.put(name, "http://127.0.0.1:" + closed.getLocalPort()));
    }
    assertThat(ok("agent providers").out())
        .containsPattern("acme +no +yes")
        .containsPattern("mock +yes +yes +no");

    assertThat(run(Words.split("config set acme.api_key -"), SECRET + "\r\n").exit()).isZero();
    assertThat(ok("agent providers").out()).contains("z3ed config set ai.provider acme");
    assertThat(ok("agent providers --ai-provider acne").err()).contains("no plugin supplies");
    ok("config set ai.provider acme");
    assertThat(json("agent models").findValuesAsText("id")).containsExactly("m" + SECRET.length());
    assertThat(ok("config get acme.api_key").out()).isEqualTo("(hidden)\n");
    for (String line :
        List.of(
            "config list",
            "config get acme.api_key",
            "config set acme.api_key X X",
            "config set acme.apikey=X",
            "config set X acme.api_key")) {
      Result result = run(line.replace("X", SECRET) + " --format json --verbose");
      assertThat(result.out() + result.err()).as(line).isNotEmpty().doesNotContain(SECRET);
    }
  }
}
