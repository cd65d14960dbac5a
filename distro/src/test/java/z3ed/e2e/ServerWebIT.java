package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.store.Json;

/// The server as yaze's clients and an operator meet it: plain sessions, rooms, HTTP and AI
/// queries.
class ServerWebIT extends Desk {
  private static final String KEY = "the-admin-key";
  private static final String CHANGE =
      "'type':'change','room':'CAVE','offset':%d,'old_data':[0],'new_data':[255],'user_id':'ann'";

  private static final class Agent extends FakeServer {
    @Override
    Answer answer(Request request) {
      return next(request);
    }
  }

  private static HttpResponse<String> http(
      CollabServer server, String request, String body, String... headers) throws Exception {
    String[] words = request.split(" ", -1);
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port + words[1]))
            .method(words[0], HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
    try (HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build()) {
      return client.send(
          (headers.length == 0 ? builder : builder.headers(headers)).build(),
          HttpResponse.BodyHandlers.ofString());
    }
  }

  private static JsonNode admin(CollabServer server, String request, String body) throws Exception {
    return Json.parse(http(server, request, body, "x-admin-key", KEY).body(), request);
  }

  private static Ws flat(Ws client, String fields) {
    return client.raw("{" + fields.replace('\'', '"') + "}");
  }

  private static Ws knock(Ws client, String type, String id, String more) {
    return flat(
        client,
        "'type':'%s','room':'CAVE','user':'%2$s','user_id':'%2$s'%3$s".formatted(type, id, more));
  }

  /// The welcome, which the list of users follows.
  private static JsonNode entered(Ws client) {
    JsonNode welcome = client.next();
    assertThat(welcome.path("success").asBoolean()).as("%s", welcome).isTrue();
    client.next("users");
    return welcome;
  }

  private static String ask(Ws member) {
    return member
        .send("ai_query", "{'username':'x','query':'Where?'}")
        .until("ai_response")
        .get("response")
        .asText();
  }

  @Test
  void aPlainNodeClientGetsTheDocumentedAnswers() throws Exception {
    require("node");
    require("npm");
    String script = NodeClient.install("ws").toString();
    try (var agent = new Agent();
        var server = new CollabServer(this, Map.of("AI_AGENT_ENDPOINT", agent.root()))) {
      agent.queue(FakeServer.Answer.json(200, "{\"response\":\"Popos, mostly.\"}"));
      assertThat(http(server, "GET /admin/sessions?admin_key=", "").statusCode()).isEqualTo(401);
      Process node =
          process(List.of("node", script, "" + server.port)).redirectErrorStream(true).start();
      try (BufferedReader lines = node.inputReader(UTF_8)) {
        String first = lines.readLine();
        server.stop();
        String rest = lines.readAllAsString();
        assertThat(node.waitFor()).as("%s%n%s", first, rest).isZero();
        assertThat(Words.split(rest.strip())).hasSize(14).contains("server_shutdown");
        JsonNode seen = Json.parse(first, "the output");
        assertThat(agent.requests)
            .singleElement()
            .satisfies(request -> {
              assertThat(request.get("session")).isEqualTo(seen.get("code"));
              assertThat(request.get("username").asText()).isEqualTo("alice");
            });
        assertThat(first)
            .doesNotContain(home.toString(), agent.root())
            .contains(
                "\"status\":\"healthy\"",
                "\"total_connections\":2",
                "\"provider\":\"external\"",
                "\"path\":null",
                "\"totalSessions\":1",
                "\"totalMessages\":2",
                "\"totalRomSyncs\":1",
                "\"totalSnapshots\":1",
                "\"totalProposals\":1",
                "\"totalAIQueries\":1");
      }
    }
  }

  @Test
  void aRoomIsItsMembersAloneAndOutlivesAKill() throws Exception {
    env.putAll(
        Map.of("WASM_STATE_PERSIST", "true", "WASM_MAX_STATE_EVENTS", "2", "ADMIN_API_KEY", KEY));
    env.put("WASM_IDLE_TIMEOUT_MS", "600000");
    String password = ",'password':'ocarina'";
    try (var server = new CollabServer(this, Map.of("RATE_LIMIT_MAX_MESSAGES", "60"))) {
      Ws ann = knock(server.connect(), "create", "ann", password);
      assertThat(entered(ann).get("session_name").asText()).isEqualTo("YAZE Session");
      Ws bob = server.connect();
      assertThat(knock(bob, "create", "bob", password).error())
          .isEqualTo("Room CAVE already exists");
      assertThat(knock(bob, "join", "bob", "").error()).isEqualTo("Invalid session password");
      assertThat(knock(bob, "join", "ann", password).error()).contains("already in use");
      assertThat(knock(bob, "join", "admin", password).error()).contains("reserved");
      assertThat(knock(bob, "join", "ADMIN\\u200b", password).error()).contains("printable");
      assertThat(knock(bob, "join", "bob", ",'protocol_version':'2.0.0'").error())
          .isEqualTo("protocol_version mismatch (server 1.0.0, client 2.0.0)");
      assertThat(flat(bob, "'type':'create','room':'../x','user':'b','user_id':'b'").error())
          .contains("letters and digits");
      assertThat(flat(bob, CHANGE.formatted(9)).error()).isEqualTo("Room CAVE not found");
      // A wrong password costs no place in the room.
      assertThat(knock(ann, "join", "ann", "").error()).isEqualTo("Invalid session password");
      ann.expectNothing();
      String den = "'room':'DEN','user':'d','user_id':'d%s";
      Ws dan = server.connect();
      entered(flat(dan, "'type':'create'," + den.formatted("1','password':' '")));
      assertThat(flat(bob, "'type':'join'," + den.formatted("2'")).error())
          .as("a space is a password too")
          .isEqualTo("Invalid session password");

      String token = entered(knock(bob, "join", "bob", password)).get("resume_token").asText();
      assertThat(ann.next().findValuesAsText("id")).containsExactly("ann", "bob");
      assertThat(flat(bob, CHANGE.formatted(-1)).error()).contains("offset");
      assertThat(flat(bob, CHANGE.formatted(1).replace("255", "256")).error()).contains("new_data");
      for (int x = 0; x < 100; x++) {
        flat(
            bob,
            "'type':'cursor','room':'CAVE','user_id':'ann','editor':'overworld','y':1,'x':" + x);
        assertThat(ann.next().toString()).contains("\"user_id\":\"bob\"", "\"x\":" + x);
      }
      Ws again =
          knock(server.connect(), "join", "bob", password + ",'resume_token':'" + token + "'");
      entered(again);
      assertThat(bob.error()).contains("Resumed");
      ann.next("users");
      for (int offset = 1; offset <= 3; offset++) {
        flat(again, CHANGE.formatted(offset) + ",'timestamp':12.5");
        assertThat(ann.next().toString())
            .contains("\"user_id\":\"bob\"", "\"offset\":" + offset, "\"timestamp\":12.5");
      }
    }
    env.putAll(Map.of("WASM_TOKEN_SECRET", "s", "WASM_REQUIRE_TOKEN", "true"));
    try (var gemini = new FakeGemini();
        var server = new CollabServer(this, gemini.env())) {
      // The operator's own key and provider are not the members' to spend.
      Ws guest = server.connect().send("host_session", "{'session_name':'s','username':'guest'}");
      guest.next("session_hosted");
      assertThat(guest.send("ai_query", "{'username':'guest','query':'?'}").error())
          .isEqualTo("AI agent key/endpoint not configured");
      assertThat(gemini.requests).isEmpty();
      assertThat(server.log()).contains("ENABLE_AI_AGENT=true");

      String token =
          ",'token':"
              + admin(server, "POST /admin/wasm/rooms/CAVE/token", "{'user_id':'eve'}")
                  .get("token");
      assertThat(admin(server, "POST /admin/wasm/rooms/a.b/token", "{'user_id':'eve'}").toString())
          .contains("letters and digits");
      Ws eve = server.connect();
      assertThat(knock(eve, "create", "eve", password).error()).isEqualTo("Invalid join token");
      assertThat(knock(eve, "create", "ann", password + token).error())
          .isEqualTo("Invalid join token");
      assertThat(knock(eve, "create", "eve", token).error()).isEqualTo("Invalid session password");
      assertThat(entered(knock(eve, "create", "eve", password + token)).findValuesAsText("offset"))
          .containsExactly("2", "3");
      assertThat(admin(server, "GET /admin/wasm/rooms", "").toString())
          .contains("\"persisted\":true", "\"state_events\":2");
      assertThat(
              admin(server, "POST /admin/sessions/cave/broadcast", "{'message':'hi'}")
                  .get("recipients")
                  .asInt())
          .isOne();
      assertThat(eve.next().get("sender").asText()).isEqualTo("ADMIN");
      assertThat(admin(server, "DELETE /admin/wasm/rooms/CAVE", "").get("success").asBoolean())
          .isTrue();
      assertThat(eve.error()).isEqualTo("Room closed by admin");
      assertThat(knock(server.connect(), "join", "eve", password + token).error())
          .isEqualTo("Room CAVE not found");
    }
  }

  @Test
  void anOperatorWatchesStepsInAndPaysForFewQueries() throws Exception {
    env.putAll(
        Map.of(
            "ADMIN_API_KEY",
            KEY,
            "AI_MAX_QUERIES_PER_HOUR",
            "3",
            "WASM_IDLE_TIMEOUT_MS",
            "300",
            "WASM_HEARTBEAT_INTERVAL_MS",
            "50"));
    try (var gemini = new FakeGemini();
        var server =
            new CollabServer(
                this,
                Map.of(
                    "ENABLE_AI_AGENT",
                    "true",
                    "GEMINI_API_KEY",
                    StrictFake.KEY,
                    "GOOGLE_GEMINI_BASE_URL",
                    gemini.root()))) {
      Ws ann = server.connect().send("host_session", "{'session_name':'s','username':'ann'}");
      String code = ann.next("session_hosted").get("session_code").asText();
      gemini
          .reply("STOP", "{\"text\":\"East.\"}")
          .reply("STOP", "{\"text\":\"%s\"}".formatted("a".repeat(40_000)));
      gemini.queue(gemini.invalid("bad key " + StrictFake.KEY));
      assertThat(
              ann.send("ai_query", "{'username':'ann','query':'%s'}".formatted("?".repeat(8001)))
                  .error())
          .isEqualTo("query too long (max 8000 characters)");
      assertThat(ask(ann)).isEqualTo("East.");
      assertThat(ask(ann)).endsWith("[cut short]").hasSizeLessThan(33_000);
      assertThat(ask(ann)).startsWith("Gemini error: ").doesNotContain(StrictFake.KEY);
      assertThat(ann.send("ai_query", "{'username':'ann','query':'?'}").error()).contains("quota");
      assertThat(server.log()).contains("an AI query failed").doesNotContain(StrictFake.KEY);
      assertThat(Text.read(data.resolve("z3ed/usage.jsonl")).lines())
          .hasSize(2)
          .allMatch(line -> line.contains("gemini"));

      Ws idle = knock(server.connect(), "create", "idle", "");
      entered(idle);
      assertThat(idle.error()).isEqualTo("Idle timeout");
      assertThat(idle.closed()).isEqualTo(1000);
      assertThat(http(server, "GET /metrics", "", "Accept", "text/plain").body())
          .contains(
              "# TYPE z3ed_sessions_total counter\nz3ed_sessions_total 1\n",
              "\nz3ed_room_timeouts_total 1\n",
              "_bucket{le=\"+Inf\"}");
      assertThat(http(server, "HEAD /health", "").statusCode()).isEqualTo(200);
      assertThat(http(server, "GET /metrics?format=prometheus", "").body()).startsWith("# HELP");
      assertThat(http(server, "GET /health", "", "Origin", "http://elsewhere.test").statusCode())
          .isEqualTo(403);
      assertThat(
              http(server, "OPTIONS /admin/sessions", "", "Origin", "http://localhost:3000")
                  .headers()
                  .firstValue("access-control-allow-origin"))
          .contains("http://localhost:3000");

      String session = " /admin/sessions/" + code;
      assertThat(http(server, "DELETE" + session, "", "x-admin-key", "wrong").statusCode())
          .isEqualTo(401);
      Ws bob =
          server
              .connect()
              .send("join_session", "{'session_code':'%s','username':'b/b +'}".formatted(code));
      bob.next("session_joined");
      assertThat(
              admin(server, "GET /admin/sessions", "").at("/sessions/0/active_connections").asInt())
          .isEqualTo(2);
      assertThat(admin(server, "GET" + session + "/users", "").findValuesAsText("username"))
          .containsExactly("ann", "b/b +");
      assertThat(admin(server, "POST" + session + "/broadcast", "{}").get("error").asText())
          .isEqualTo("message required");
      admin(server, "POST" + session + "/broadcast", "{'message':'Back soon'}");
      assertThat(bob.next("chat_message").get("sender").asText()).isEqualTo("ADMIN");
      admin(server, "DELETE" + session + "/users/b%2Fb%20+", "{'reason':'Bye'}");
      assertThat(bob.error()).isEqualTo("Bye");
      ann.until("participant_left");
      admin(server, "DELETE" + session, "{'reason':'Over'}");
      assertThat(ann.error()).isEqualTo("Over");
      assertThat(http(server, "DELETE" + session + "?admin_key=" + KEY, "").statusCode())
          .isEqualTo(404);
    }
  }

  @Test
  void anEndpointThatHangsIsGivenUpOn() {
    try (var agent = new Agent();
        var server =
            new CollabServer(
                this, Map.of("AI_AGENT_ENDPOINT", agent.root(), "AI_TIMEOUT_SECONDS", "1"))) {
      agent.queue(FakeServer.Answer.events(List.of("thinking"), FakeServer.End.NEVER));
      Ws ann = server.connect().send("host_session", "{'session_name':'s','username':'ann'}");
      assertThat(ask(ann)).isEqualTo("AI agent error: no answer within 1 second");
    }
  }
}
