package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import z3ed.testkit.PostgresCluster;

/// `kill -9` under load loses nothing that anyone received.
class DurabilityIT extends Desk {
  private final HttpClient http =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final List<Chatter> team =
      IntStream.range(0, 4).mapToObj(i -> new Chatter(http, "member" + i)).toList();

  @AfterEach
  void hangUp() {
    http.shutdownNow();
  }

  @Test
  void aServerOnSqliteGoesOnWhereItWasKilled() {
    String code;
    try (var server = new CollabServer(this)) {
      code = team.getFirst().host(address(server));
      team.stream().skip(1).forEach(member -> member.join(address(server), code));
      talk();
      Result second = shell("timeout 60 z3ed collab start --port 0");
      assertThat(second.out()).contains("another server is using");
      assertThat(second.exit()).isEqualTo(1);
      server.kill();
    }
    try (var server = new CollabServer(this)) {
      team.forEach(member -> member.resume(address(server)));
      talk();
      server.kill();
    }
    try (var server = new CollabServer(this)) {
      team.forEach(member -> member.resume(address(server)));
      talk();
      assertOneWholeHistory(server, code);
    }
  }

  @Test
  void theOtherServerOnPostgresTakesOver() throws IOException {
    assumeTrue(
        PostgresCluster.isInstalled() || System.getenv("CI") != null,
        "PostgreSQL is not installed");
    try (var cluster = new PostgresCluster();
        var doomed = new CollabServer(this, "--db", cluster.url());
        var other = new CollabServer(this, "--db", cluster.url());
        Ws plain = doomed.connect();
        Ws browser = other.connect()) {
      String code = team.get(0).host(address(doomed));
      team.get(1).join(address(other), code);
      team.get(2).join(address(doomed), code);
      team.get(3).join(address(other), code);
      plain.send("join_session", "{'session_code':'%s','username':'plain'}".formatted(code));
      plain.next("session_joined");
      String room = "{\"type\":\"create\",\"room\":\"CAVE\",\"user\":\"a\",\"user_id\":\"a\"}";
      plain.raw(room).until("create_response");
      assertThat(browser.raw(room).error()).isEqualTo("Room CAVE already exists");
      talk();

      doomed.kill();
      team.get(0).resume(address(other));
      team.get(2).resume(address(other));
      talk();
      team.forEach(Chatter::hush);

      // A plain member has no seat to come back to, and its server could not say goodbye for it.
      team.getFirst().awaitEvent("participant_left");
      browser.raw(room).next("create_response");
      assertThat(payloads(assertOneWholeHistory(other, code), "participant_left", "username"))
          .containsExactly("plain");
      assertThat(doomed.log() + other.log()).doesNotContain(PostgresCluster.PASSWORD);
    }
  }

  /// Leaves everyone talking, with messages on their way.
  private void talk() {
    team.forEach(member -> member.talk(0));
    team.forEach(member -> member.talk(100));
  }

  /// What the store holds, as a newcomer gets it, is what each member heard across the kills.
  private List<JsonNode> assertOneWholeHistory(CollabServer server, String code) {
    var said = new ArrayList<String>();
    team.forEach(member -> said.addAll(member.hush()));
    var newcomer = new Chatter(http, "newcomer");
    newcomer.join(address(server), code);
    List<JsonNode> stored = newcomer.events(0);

    assertThat(stored.stream().map(event -> event.at("/payload/seq").asLong()).toList())
        .isEqualTo(LongStream.rangeClosed(1, stored.size()).boxed().toList());
    assertThat(payloads(stored, "chat_message", "message").stream().sorted().toList())
        .isEqualTo(said.stream().sorted().toList());
    for (Chatter member : team) {
      assertThat(member.events(stored.size())).isEqualTo(stored);
    }
    return stored;
  }

  private static List<String> payloads(List<JsonNode> events, String type, String field) {
    return events.stream()
        .filter(event -> event.path("type").asText().equals(type))
        .map(event -> event.path("payload").path(field).asText())
        .toList();
  }

  private static URI address(CollabServer server) {
    return URI.create(server.url);
  }
}
