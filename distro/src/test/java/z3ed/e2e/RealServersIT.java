package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Words;

/// Whole loops through real servers, with a tiny model whose weights spell out one call.
class RealServersIT extends Desk {
  private static final Path TOOL = ROOT.resolve("distro/src/test/python/tiny-model.py");
  private static final String CALLER =
      """
      --context 65536 --say 'All done.' --call overworld_set_tile '{"map":"0","x":1,"y":2,"tile":"46"}' \
      --call overworld_render '{"map":"0"}'\
      """;

  private final List<Process> servers = new ArrayList<>();

  @AfterEach
  void stopServers() throws InterruptedException {
    for (Process server : servers) {
      server.descendants().forEach(ProcessHandle::destroyForcibly);
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void ollama() throws Exception {
    require("ollama");
    require("python3");
    String host = "127.0.0.1:" + freePort();
    env.putAll(
        Map.of(
            "OLLAMA_HOST",
            host,
            "OLLAMA_NO_CLOUD",
            "1",
            "OLLAMA_MODELS",
            home.resolve("models").toString(),
            "YAZE_AI_PROVIDER",
            "ollama"));
    fails("agent run plant", 1, "cannot reach ollama", "ollama serve");
    start("ollama serve", "http://" + host + "/api/version");
    fails("agent run plant", 1, "no local model", "ollama pull");
    for (String name : List.of("caller", "plain")) {
      model(name);
      sh("ollama create %s -f %1$s.Modelfile".formatted(name));
    }

    fails("agent run plant --ai-model nope", 1, "not found", "ollama pull");
    fails("agent run plant --ai-model plain", 1, "does not support tools", "agent models");
    failsOnAPicture();
    ok("config set ollama.context 512");
    fails("agent run plant", 1, "exceeds the context length", "ollama.context");

    String compatible = "agent run plant --ai-provider openai --openai-base-url " + host;
    fails(compatible + " --ai-model plain", 1, "takes no tools");

    // This model takes a token for each byte.
    ok("config set ollama.context 32768");
    plantsAndIsAccepted();
  }

  @Test
  void llamaCpp() throws Exception {
    // It is a download of 1 GB, so CI may be without it.
    assumeTrue(shell("command -v llama-server").exit() == 0, "llama-server is not installed");
    require("python3");
    env.put("YAZE_AI_PROVIDER", "openai");
    startLlama("plain", 512);
    fails("agent run plant", 1, "takes no tools");
    startLlama("caller", 512);
    fails("agent run plant", 1, "does not fit", "llama-server -c");
    startLlama("caller", 32768);
    failsOnAPicture();
    plantsAndIsAccepted();
  }

  private void failsOnAPicture() {
    ok("overworld render --map 0 --output map.png");
    fails("agent run plant --image map.png", 1, "cannot see pictures");
  }

  private void plantsAndIsAccepted() {
    Bytes before = bytes();
    env.put("YAZE_AI_DEBUG", "1");
    // llama-server holds a call to its tool's schema, and a model that is kept from its script
    // babbles up to this limit.
    ok("config set ai.max_output_tokens 100");
    Result result = ok("agent run plant --format json");
    JsonNode effort = result.json();
    assertThat(result.err()).contains("The picture was left out");
    assertThat(effort.at("/said/0").asText()).isEqualTo("All done.");
    assertThat(effort.at("/usage/model").asText()).isEqualTo("caller");
    assertThat(effort.at("/usage/calls").asInt()).isEqualTo(2);
    assertThat(effort.at("/usage/input_tokens").asInt()).isGreaterThan(1000);
    assertThat(effort.at("/usage/output_tokens").asInt()).isPositive();
    assertThat(bytes()).isEqualTo(before);
    ok("agent accept " + effort.get("proposal_id").asText());
    assertThat(tile(0, 1, 2)).isEqualTo(46);
  }

  private void model(String name) {
    sh(
        "python3 '%s' %s.gguf %s"
            .formatted(TOOL, name, name.equals("plain") ? "--no-tools" : CALLER));
  }

  private void startLlama(String name, int context) throws Exception {
    model(name);
    int port = freePort();
    env.put("OPENAI_BASE_URL", "http://127.0.0.1:" + port);
    start(
        "llama-server -m %s.gguf --alias %1$s --host 127.0.0.1 --port %d -c %d --offline --no-ui -np 1 -t 1"
            .formatted(name, port, context),
        "http://127.0.0.1:%d/health".formatted(port));
  }

  private static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 0, InetAddress.ofLiteral("127.0.0.1"))) {
      return socket.getLocalPort();
    }
  }

  private void start(String command, String health) throws Exception {
    Path log = home.resolve("server%d.log".formatted(servers.size()));
    servers.add(
        process(Words.split(command))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start());
    for (int tries = 0; ; tries++) {
      try {
        URI.create(health).toURL().openStream().close();
        return;
      } catch (IOException e) {
        if (!servers.getLast().isAlive() || tries > 2400) {
          throw new AssertionError("the server did not start:\n" + Files.readString(log), e);
        }
        Thread.sleep(50);
      }
    }
  }
}
