package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import z3ed.api.store.Json;
import z3ed.e2e.FakeServer.Answer;
import z3ed.e2e.FakeServer.End;

/// The providers, against servers that the tests script.
class ProvidersIT extends Desk {
  private static final String EDIT = "{\"map\":0,\"x\":1,\"y\":2,\"tile\":46}";
  private static final String RUN = "agent run plant";
  private static final String SIGNED_EDIT =
      "{\"functionCall\":{\"name\":\"overworld_set_tile\",\"args\":%s},\"thoughtSignature\":\"c2ln\"}"
          .formatted(EDIT);

  /// Runs a loop of two replies that shows a picture, with debugging and the cache on, then again
  /// from the cache, and accepts it.
  private void plants(FakeServer server, String model) {
    ok("overworld render --map 1 --output map.png");
    env.putAll(Map.of("YAZE_AI_DEBUG", "1", "YAZE_AI_CACHE_DIR", "cache"));
    // A memory of the first run would make the second a new request.
    ok("config set memory.conversations off");
    Result first = ok(RUN + " --image map.png --format json");
    assertThat(first.json().at("/said").toString()).contains("All done.").doesNotContain("Hmm");
    assertThat(first.json().at("/usage/model").asText()).isEqualTo(model);
    assertThat(first.json().at("/usage/input_tokens").asInt()).isEqualTo(200);
    assertThat(first.json().at("/usage/output_tokens").asInt()).isEqualTo(20);
    assertThat(first.err()).contains("debug: > POST " + server.root(), "debug: < status 200");
    String png = "iVBORw0KGgo";
    assertThat(server.requests.getLast().toString()).containsPattern(png + ".*" + png);

    int asked = server.requests.size();
    Result second = ok(RUN + " --image map.png --format json");
    assertThat(server.requests).hasSize(asked);
    assertThat(second.json().at("/usage/input_tokens").asInt()).isZero();
    ok("agent accept " + second.json().get("proposal_id").asText());
    assertThat(tile(0, 1, 2)).isEqualTo(46);

    assertThat(first + " " + second).doesNotContain(StrictFake.KEY);
    assertThat(folder.resolve("cache")).isNotEmptyDirectory();
    assertThat(Tree.files(home)).noneMatch(file -> read(file).latin1().contains(StrictFake.KEY));
  }

  /// The request fails, leaves no proposal, and was sent just once.
  private Result failsOnce(FakeServer server, String... messages) {
    int before = server.requests.size();
    Result result = fails(RUN, 1, messages);
    assertThat(server.requests).hasSize(before + 1);
    assertThat(json("agent list").get("proposals")).isEmpty();
    return result;
  }

  @Test
  void openAiLoop() {
    try (var model = new FakeModel()) {
      env.putAll(model.env());
      env.put("OPENAI_API_KEY", StrictFake.KEY);
      env.remove("OPENAI_MODEL");
      model
          .busy(20)
          .call("overworld_set_tile", EDIT, "overworld_render", "{\"map\":0}", "rom_info", "{\"a")
          .reply(List.of(Json.object().put("content", "All done. " + StrictFake.KEY)), "stop");
      plants(model, "fake");
      assertThat(model.results().getLast()).startsWith("error: ");
      assertThat(model.requests.getLast().findValuesAsText("arguments"))
          .containsExactly(EDIT, "{\"map\":0}", "{}");
    }
  }

  @Test
  void geminiLoop() {
    try (var gemini = new FakeGemini()) {
      env.putAll(gemini.env());
      gemini
          .exhausted("RequestsPerMinute", "0.02s")
          .reply(
              "STOP",
              "{\"text\":\"Hmm\",\"thought\":true}",
              SIGNED_EDIT,
              "{\"functionCall\":{\"id\":\"c2\",\"name\":\"overworld_render\",\"args\":{\"map\":0}}}",
              "{\"functionCall\":{\"name\":\"no_such_tool\"}}",
              "{\"text\":\"\",\"thoughtSignature\":\"bGFzdA==\"}")
          .reply("STOP", "{\"text\":\"All \"}", "{\"text\":\"done.\"}");
      plants(gemini, "gemini-3.8-flash");
      assertThat(gemini.requests.getLast().findValuesAsText("thoughtSignature"))
          .containsExactly("c2ln", "bGFzdA==");
      assertThat(
              gemini
                  .requests
                  .getLast()
                  .at("/contents/2/parts/2/functionResponse/response")
                  .has("error"))
          .isTrue();
    }
  }

  @Test
  void claudeLoop() {
    try (var claude = new FakeClaude()) {
      env.putAll(claude.env());
      claude.queue(Answer.events(List.of(FakeClaude.error("overloaded_error", "Busy")), End.WHOLE));
      claude
          .reply(
              "tool_use",
              "One moment.",
              "overworld_set_tile",
              EDIT,
              "overworld_render",
              "{\"map\":0}",
              "rom_info",
              "",
              "rom_info",
              "{\"a")
          .reply("end_turn", "All done.");
      plants(claude, "claude-sonnet-5-6");
      assertThat(claude.requests.getLast().findValuesAsText("is_error"))
          .containsExactly("false", "false", "false", "true");
    }
  }

  /// Each change to a request that passed is one that the real service refuses.
  @Test
  void theStrictFakesAreStrict() {
    try (var claude = new FakeClaude();
        var gemini = new FakeGemini()) {
      claude.reply("tool_use", "", "overworld_set_tile", EDIT).reply("end_turn", "Done.");
      gemini.reply("STOP", SIGNED_EDIT).reply("STOP", "{\"text\":\"Done.\"}");
      for (StrictFake fake : List.of(claude, gemini)) {
        env.putAll(fake.env());
        ok(RUN);
      }
      String messages = "/v1/messages";
      refuses(claude, messages, "\"stream\"", "\"temperature\":0,\"stream\"", "unknown field");
      refuses(claude, messages, "plant\"", "uproot\"", "invalid signature");
      refuses(claude, messages, "_id\":\"toolu_1", "_id\":\"toolu_9", "without tool_result");
      refuses(claude, messages + "?key=1", "", "", "in the URL");
      String generate = "/v1beta/models/gemini-3.8-flash:streamGenerateContent?alt=sse";
      refuses(gemini, generate, ",\"thoughtSignature\":\"c2ln\"", "", "no thought signature");
      refuses(gemini, generate, "\"tile\":46", "\"tile\":47", "corrupted");
      refuses(gemini, generate, "\"maxOutput", "\"topK\":1,\"maxOutput", "unknown field");
      refuses(gemini, generate, "Response\":{", "Response\":{\"id\":\"x\",", "do not match");
    }
  }

  private static void refuses(StrictFake fake, String path, String from, String to, String why) {
    var headers = new Headers();
    headers.add("x-goog-api-key", StrictFake.KEY);
    headers.add("Authorization", "Bearer " + StrictFake.KEY);
    headers.add("anthropic-version", "2026-10-21");
    JsonNode body = FakeServer.parse(fake.requests.getLast().toString().replace(from, to));
    Answer answer = fake.answer(new FakeServer.Request(URI.create(path), headers, body));
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).contains(why);
  }

  @Test
  void aReplyThatIsNotWholeIsNeverUsedOrCached() {
    env.put("YAZE_AI_CACHE_DIR", "cache");
    try (var model = new FakeModel();
        var gemini = new FakeGemini();
        var claude = new FakeClaude()) {
      env.putAll(model.env());
      failsOnce(model.cut("I will now "), "cut short");
      failsOnce(model.reply(FakeModel.words("I will"), "length"), "limit", "ai.max_output_tokens");
      failsOnce(
          model.reply(List.of(Json.object().put("refusal", "No.")), "stop"), "refused", "No.");
      failsOnce(model.reply(List.of(), "stop"), "empty");
      failsOnce(model.then(Answer.json(200, "<html>")), "not valid JSON", "address of its API");
      failsOnce(model.then(Answer.json(200, " ".repeat(33 << 20))), "larger than 32");

      env.putAll(gemini.env());
      failsOnce(gemini.reply("", SIGNED_EDIT), "cut short");
      failsOnce(gemini.reply("MAX_TOKENS", SIGNED_EDIT), "limit");
      failsOnce(gemini.reply("SAFETY"), "refused", "SAFETY");
      failsOnce(gemini.reply("MALFORMED_FUNCTION_CALL"), "did not end normally");
      gemini.queue(
          Answer.events(List.of("{\"promptFeedback\":{\"blockReason\":\"OTHER\"}}"), End.WHOLE));
      failsOnce(gemini, "blocked");

      env.putAll(claude.env());
      failsOnce(claude.reply("", "", "overworld_set_tile", EDIT), "cut short");
      failsOnce(claude.reply("max_tokens", "", "overworld_set_tile", EDIT), "limit");
      failsOnce(claude.reply("refusal", ""), "refused");
    }
    assertThat(folder.resolve("cache")).doesNotExist();
  }

  @Test
  void whatWillNotPassSoonIsNotTriedAgain() {
    try (var model = new FakeModel();
        var gemini = new FakeGemini();
        var claude = new FakeClaude()) {
      env.putAll(model.env());
      failsOnce(model.busy(90_000), "429", "a wait of 90 seconds");
      failsOnce(model.refuse(429, "insufficient_quota"), "no credit");
      failsOnce(model.refuse(400, "maximum context length is 8192"), "does not fit");
      failsOnce(
          model.then(
              new Answer(307, Map.of("Location", claude.root() + "/v1/messages"), "", End.WHOLE)),
          "follows no redirect");
      int before = model.requests.size();
      model.busy(1).busy(1).busy(1).busy(1).say("Too late.");
      fails(RUN, 1, "trying again", "try again later");
      assertThat(model.requests).hasSize(before + 4);

      env.putAll(gemini.env());
      failsOnce(gemini.exhausted("RequestsPerDay", "1s"), "tomorrow");
      failsOnce(gemini.exhausted("RequestsPerMinute", "75.2s"), "a wait of 76 seconds");
      fails(RUN + " --ai-model nope", 1, "404", "agent models --ai-provider gemini");
      fails(RUN + " --gemini-api-key wrong", 1, "GEMINI_API_KEY");

      env.putAll(claude.env());
      claude.queue(Answer.json(429, FakeClaude.error("rate_limit_error", "Monthly cap")));
      failsOnce(claude, "spending limits");
      env.putAll(Map.of("ANTHROPIC_API_KEY", "sk-revoked-0123456789", "YAZE_AI_DEBUG", "1"));
      assertThat(fails(RUN, 1, "401", "Bearer [key]", "ANTHROPIC_API_KEY").err())
          .doesNotContain("sk-revoked");
      env.put("ANTHROPIC_API_KEY", "sk-revoked\n0123456789");
      assertThat(fails(RUN, 1, "copy it again").err()).doesNotContain("sk-revoked");
    }
  }

  @Test
  void aRequestIsMendedWhereTheServerSaysHow() {
    try (var model = new FakeModel()) {
      env.putAll(model.env());
      model
          .cut("")
          .refuse(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
          .refuse(400, "Function tools with reasoning_effort are not supported")
          .call("overworld_render", "{\"map\":0}")
          .refuse(500, "image input is not supported")
          .say("Done.");
      ok(RUN);
      assertThat(model.requests.get(3).path("max_completion_tokens").asInt()).isEqualTo(16000);
      assertThat(model.requests.get(3).path("reasoning_effort").asText()).isEqualTo("none");
      assertThat(model.results().getLast()).contains("The picture was left out");

      ok("overworld render --map 1 --output map.png");
      model.refuse(400, "this model does not support images");
      fails(RUN + " --image map.png", 1, "choose a model with vision");
    }
  }

  @Test
  void aSilentServerIsLeftOnAnInterruptOrAfterTheTimeout() throws Exception {
    try (var model = new FakeModel().stall("Let me ").stall("")) {
      env.putAll(model.env());
      var running = new FutureTask<>(() -> run(RUN));
      Thread thread = Thread.ofPlatform().start(running);
      model.stalled.await();
      thread.interrupt();
      assertThat(running.get().err()).contains("cancelled");
      assertThat(running.get().exit()).isNotZero();

      ok("config set ai.timeout 1");
      failsOnce(model, "silent for too long", "ai.timeout");
    }
  }

  @Test
  void modelsAreListedFromEveryPage() {
    try (var gemini = new FakeGemini();
        var claude = new FakeClaude()) {
      env.putAll(gemini.env());
      assertThat(ok("agent models").out())
          .contains("gemini-3.8-flash")
          .doesNotContain("embedder", "models/");
      env.putAll(claude.env());
      assertThat(ok("agent models").out()).contains("claude-sonnet-5-6").doesNotContain("retired");
    }
  }

  @Test
  void aConversationGoesOnWithAnotherProvider() {
    try (var model = new FakeModel();
        var gemini = new FakeGemini();
        var claude = new FakeClaude()) {
      env.putAll(gemini.env());
      gemini.reply("STOP", SIGNED_EDIT).reply("STOP", "{\"text\":\"One.\"}");
      ok("agent simple-chat plant");
      env.putAll(claude.env());
      claude.reply("tool_use", "", "rom_info", "{\"a").reply("end_turn", "Two.");
      ok("agent simple-chat more --resume");
      env.putAll(model.env());
      model.say("Three.");
      ok("agent simple-chat more --resume");
      assertThat(model.requests.getLast().findValuesAsText("arguments"))
          .containsExactly(EDIT, "{}");
      assertThat(model.requests.getLast().findValuesAsText("tool_call_id"))
          .hasSize(2)
          .doesNotContain("")
          .isSubsetOf(model.requests.getLast().path("messages").findValuesAsText("id"))
          .doesNotHaveDuplicates();
      env.putAll(gemini.env());
      gemini.reply("STOP", "{\"text\":\"Four.\"}");
      ok("agent simple-chat more --resume");
      assertThat(gemini.requests.getLast().toString()).contains("One.", "Two.", "Three.");
    }
  }

  /// Ollama lists the newest first.
  @Test
  void ollamaPicksNoCloudModelByItself() {
    var ollama =
        new FakeServer() {
          @Override
          Answer answer(Request request) {
            return switch (request.uri().getPath()) {
              case "/api/tags" ->
                  Answer.json(
                      200,
                      """
                      {"models":[{"name":"big:120b-cloud"},{"name":"far:latest","remote_host":"x"},
                        {"name":"near:latest"}]}\
                      """);
              case "/api/show" -> Answer.json(200, "{\"capabilities\":[\"tools\"]}");
              default -> next(request);
            };
          }
        };
    try (ollama) {
      env.putAll(
          Map.of("YAZE_AI_PROVIDER", "ollama", "OLLAMA_HOST", "", "OLLAMA_URL", ollama.root()));
      ollama.queue(Answer.json(200, "{\"message\":{\"content\":\"0 0 0 0\"},\"done\":false}"));
      failsOnce(ollama, "cut short", "repeats itself");
      assertThat(ollama.requests.getLast().path("model").asText()).isEqualTo("near");

      // This server knows none of OpenAI's paths.
      Stream.of("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL")
          .forEach(name -> env.put(name, ollama.root()));
      assertThat(ok("agent providers").out())
          .containsPattern("ollama +yes +yes +no +near at")
          .containsPattern("openai +no +no +openai answered 400");
    }
  }
}
