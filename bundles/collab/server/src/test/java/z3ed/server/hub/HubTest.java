package z3ed.server.hub;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import z3ed.server.core.Client;
import z3ed.server.core.Limits;
import z3ed.server.core.Metrics;
import z3ed.server.core.Secrets;
import z3ed.server.core.Sessions;
import z3ed.server.core.Settings;
import z3ed.server.store.Inspector;
import z3ed.server.store.Store;
import z3ed.server.store.Stores;

/// Sessions over a real store. The tests sweep, in place of the hub's clock.
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HubTest {
  private static final String PATCH = "QlBTMQ".repeat(50_000);

  private final Store store;
  private final Inspector tables;
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final Hub hub;
  private final SessionDialect dialect;

  /// Each is run in the middle of an upload.
  private final Queue<Runnable> meanwhile = new ConcurrentLinkedQueue<>();

  HubTest(@TempDir Path folder) {
    store = Stores.sqlite(folder.resolve("server.db"));
    tables = Inspector.sqlite(folder.resolve("server.db"));
    InvocationHandler interrupted =
        (_, method, arguments) -> {
          if (method.getName().equals("keep")) {
            Optional.ofNullable(meanwhile.poll()).ifPresent(Runnable::run);
          }
          return method.invoke(store, arguments);
        };
    var settings =
        new Settings(
            Map.of(
                "MAX_SESSIONS",
                "3",
                "MAX_SESSION_MEMBERS",
                "3",
                "MAX_SESSION_MB",
                "1",
                "JOIN_LIMIT_MAX_ATTEMPTS",
                "100"));
    hub =
        new Hub(
            (Store)
                Proxy.newProxyInstance(
                    Store.class.getClassLoader(), new Class<?>[] {Store.class}, interrupted),
            Limits.of(settings),
            new Metrics(),
            log::add);
    dialect = new SessionDialect(hub, new Secrets(), (_, _, _, _) -> new CompletableFuture<>());
  }

  @AfterEach
  void stop() {
    hub.close();
    store.close();
    assertThat(log).isEmpty();
  }

  private Client host() {
    return new Client(dialect)
        .say("host_session", "'z3ed':1,'session_name':'Hack','username':'alice','rom_hash':'a'");
  }

  private Client join(JsonNode session, String name, String more) {
    return new Client(dialect)
        .say(
            "join_session",
            "'session_code':'%s','username':'%s'%s".formatted(code(session), name, more));
  }

  private static String code(JsonNode session) {
    return session.at("/payload/session_code").asText();
  }

  private static String token(JsonNode welcome) {
    return ",'z3ed':1,'resume_token':" + welcome.at("/payload/resume_token");
  }

  private static String sync(String id, String base, String head, String patch) {
    return "'client_id':'%s','base_hash':'%s','rom_hash':'%s','diff_data':'%s'"
        .formatted(id, base, head, patch);
  }

  @Test
  void aSessionThatNobodyUsesExpiresWithItsSeatsAndAllThatItHolds() throws SQLException {
    Client alice = host();
    JsonNode idle = alice.until("session_hosted");
    alice.say("rom_sync", sync("one", "a", "b", PATCH)).until("ack");
    alice.hangUp();
    Client silent = host();
    JsonNode watched = silent.until("session_hosted");
    Client visitor = host();
    JsonNode visited = visitor.until("session_hosted");
    assertThat(host().error()).isEqualTo("Server is full (max 3 sessions)");
    hub.sweep();

    tables.passDays(29);
    hub.sweep();
    assertThat(hub.users(code(idle)).orElseThrow())
        .extracting(Sessions.User::username)
        .containsExactly("alice");

    // The days pass for the hub too, which remembers when it last put off each expiry.
    tables.passDays(2);
    Stream.of(watched, visited)
        .forEach(session -> hub.find(code(session)).orElseThrow().touched = 0);
    visitor.hangUp();
    hub.sweep();

    assertThat(join(idle, "alice", token(idle)).error())
        .isEqualTo("Session %s not found".formatted(code(idle)));
    assertThat(tables.number("SELECT count(*) FROM blobs")).isZero();
    assertThat(tables.number("SELECT count(DISTINCT log) FROM entries")).isEqualTo(2);
    silent.say("chat_message", "'message':'still here'").until("chat_message");
    join(visited, "alice", token(visited)).until("session_joined");
    host().until("session_hosted");

    // If it expires all the same, as on a server whose clock is ahead, its members are told.
    tables.passDays(31);
    hub.sweep();
    assertThat(silent.error()).isEqualTo("Session expired");
  }

  @Test
  void noNamePassesForAnother() {
    JsonNode session = host().until("session_hosted");
    for (String name : List.of("Alice", "ADMIN", "alice\uFE0F", "\uFF21DMIN")) {
      assertThat(join(session, name, "").error()).endsWith("is already in use");
    }
    for (String name : List.of("alice\\u200b", "alice\\u3164", "\\ufe0f")) {
      assertThat(join(session, name, "").error()).contains("printable");
    }
  }

  @Test
  void aJoinWhoseAnswerIsLostGetsTheSameSeat() {
    JsonNode session = host().until("session_hosted");
    String chosen = ",'z3ed':1,'new_token':'%s'".formatted("c0".repeat(32));
    join(session, "bob", chosen).hangUp();

    assertThat(join(session, "bob", chosen).until("session_joined").at("/payload/participants"))
        .hasToString("[\"alice\",\"bob\"]");
    assertThat(join(session, "bob", chosen.replace("c0", "d0")).error()).contains("already in use");
    assertThat(join(session, "carol", ",'new_token':'1234'").error()).contains("64 hexadecimal");
    join(session, "carol", "").until("session_joined");
    assertThat(join(session, "dan", "").error()).isEqualTo("Session is full (max 3 members)");
  }

  @Test
  void anUploadThatComesToNothingLeavesNothing() throws SQLException {
    Client alice = host();
    JsonNode session = alice.until("session_hosted");
    Client bob = join(session, "bob", ",'z3ed':1");
    String kept = "SELECT coalesce(sum(length(data)), 0) FROM blobs";

    meanwhile.add(() -> bob.say("rom_sync", sync("quick", "a", "b", "QlBTMQ")));
    assertThat(alice.say("rom_sync", sync("slow", "a", "c", PATCH)).error())
        .contains("has changed");
    assertThat(tables.number(kept)).isZero();

    // The same request, sent again on another socket before the first is done.
    String twice = sync("twice", "b", "c", PATCH);
    Client again = join(session, "alice", token(session));
    meanwhile.add(() -> again.say("rom_sync", twice));
    assertThat(alice.say("rom_sync", twice).until("ack")).isEqualTo(again.until("ack"));
    assertThat(tables.number(kept)).isEqualTo(PATCH.length() + 2);
    bob.until("rom_sync");
    assertThat(bob.until("rom_sync").at("/payload/diff_data").asText().equals(PATCH)).isTrue();

    assertThat(alice.say("rom_sync", sync("big", "c", "d", PATCH.repeat(3))).error())
        .isEqualTo("Session is full (max 1048576 bytes)");
    assertThat(tables.number(kept)).isEqualTo(PATCH.length() + 2);
  }
}
