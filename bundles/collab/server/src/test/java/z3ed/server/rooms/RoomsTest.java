package z3ed.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import z3ed.server.core.Client;
import z3ed.server.core.Frames;
import z3ed.server.core.Limits;
import z3ed.server.core.Secrets;
import z3ed.server.core.Settings;
import z3ed.server.store.Inspector;
import z3ed.server.store.Store;
import z3ed.server.store.Stores;
import z3ed.testkit.PostgresCluster;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RoomsTest {
  /// Its clock is stopped, so rooms are renewed only when a test says.
  private static RoomDialect server(Store store, boolean saves) {
    var settings =
        new Settings(
            Map.of(
                "WASM_STATE_PERSIST",
                "" + saves,
                "MAX_SESSION_MEMBERS",
                "2",
                "JOIN_LIMIT_MAX_ATTEMPTS",
                "100"));
    Limits limits = Limits.of(settings);
    var dialect =
        new RoomDialect(settings, limits, new Rooms(settings, limits, new Secrets(), store));
    dialect.close();
    return dialect;
  }

  private static Client knock(Client client, String type, String room, String id) {
    return client.say(
        "{'type':'%s','room':'%s','user':'%3$s','user_id':'%3$s'}".formatted(type, room, id));
  }

  private static Client enter(RoomDialect server, String type, String room, String id) {
    Client client = knock(new Client(server), type, room, id);
    client.until(type + "_response");
    return client;
  }

  private static Client change(Client author, int offset) {
    return author.say(
        "{'type':'change','room':'CAVE','user_id':'x','offset':%d,'old_data':[0],'new_data':[1]}"
            .formatted(offset));
  }

  private static List<String> users(RoomDialect server, String room) {
    return server.rooms().find(room).orElseThrow().users().findValuesAsText("id");
  }

  @Test
  void aSocketLeavesItsRoomOnlyForOneThatLetsItIn(@TempDir Path folder) {
    try (Store store = Stores.sqlite(folder.resolve("server.db"))) {
      RoomDialect server = server(store, false);
      Client ann = enter(server, "create", "CAVE", "ann");
      // Alone in a room that is not saved, where leaving would be the end of it.
      change(ann, 1);
      assertThat(
              knock(ann, "join", "CAVE", "ann").until("join_response").findValuesAsText("offset"))
          .containsExactly("1");
      Client bob = enter(server, "join", "CAVE", "bob");
      enter(server, "create", "DEN", "dan");
      Client eve = enter(server, "join", "DEN", "eve");

      assertThat(knock(ann, "join", "DEN", "dan").error()).contains("already in use");
      assertThat(knock(ann, "join", "DEN", "ann").error()).isEqualTo("Room DEN is full");
      assertThat(knock(ann, "join", "CAVE", "bob").error()).contains("already in use");
      change(bob, 2);
      assertThat(ann.until("change").get("offset").asInt()).isEqualTo(2);

      knock(ann, "join", "CAVE", "anna").until("join_response");
      assertThat(users(server, "CAVE")).containsExactly("bob", "anna");
      eve.say("{'type':'leave'}");
      knock(ann, "join", "DEN", "ann").until("join_response");
      change(bob, 3);
      assertThat(ann.unread()).containsExactly("users");
      assertThat(users(server, "CAVE")).containsExactly("bob");
    }
  }

  @Test
  void theChangesOfAllRoomsTogetherFitInTheHeap(@TempDir Path folder) {
    try (Store store = Stores.sqlite(folder.resolve("server.db"))) {
      RoomDialect server = server(store, false);
      Client ann = enter(server, "create", "CAVE", "姫🗡");
      for (int offset = 1; offset <= 200; offset++) {
        ann.say(
            "{'type':'change','room':'CAVE','user_id':'x','offset':%d,'old_data':%s,'new_data':%2$s}"
                .formatted(offset, Collections.nCopies(1024, 255)));
      }

      JsonNode changes =
          knock(new Client(server), "join", "CAVE", "bob").until("join_response").get("state_log");

      assertThat(Frames.encode(changes).length * 100)
          .as("in a hundred rooms")
          .isBetween(30 << 20, 32 << 20);
      assertThat(changes.findValuesAsText("offset")).endsWith("199", "200");
      assertThat(changes.findValuesAsText("user_id")).containsOnly("姫🗡");
    }
  }

  @Test
  void aSavedRoomExpiresUnlessItIsOpen(@TempDir Path folder) throws SQLException {
    try (Store store = Stores.sqlite(folder.resolve("server.db"))) {
      RoomDialect server = server(store, true);
      Client ann = enter(server, "create", "CAVE", "ann");
      enter(server, "create", "DEN", "dan").say("{'type':'leave'}");

      Inspector.sqlite(folder.resolve("server.db")).passDays(31);
      server.rooms().renew();
      store.expire(Instant.now().minus(Duration.ofDays(30))).join();

      assertThat(change(ann, 1).unread()).containsExactly("users");
      assertThat(knock(ann, "join", "DEN", "ann").error()).isEqualTo("Room DEN not found");
    }
  }

  @Test
  void serversOnOnePostgresNeverSplitARoom() throws Exception {
    assumeTrue(
        PostgresCluster.isInstalled() || System.getenv("CI") != null,
        "PostgreSQL is not installed");
    try (var cluster = new PostgresCluster();
        Store first = Stores.postgres(cluster.url());
        Store second = Stores.postgres(cluster.url())) {
      Inspector tables = Inspector.postgres(cluster.url());
      for (boolean saves : List.of(false, true)) {
        RoomDialect one = server(first, saves);
        RoomDialect two = server(second, saves);
        Client ann = change(enter(one, "create", "CAVE", "ann"), 1);
        var bob = new Client(two);
        assertThat(knock(bob, "create", "CAVE", "bob").error())
            .isEqualTo("Room CAVE already exists");
        assertThat(knock(bob, "join", "CAVE", "bob").error())
            .isEqualTo("Room CAVE is open on another server");

        ann.say("{'type':'leave'}");
        assertThat(knock(bob, "create", "CAVE", "bob").until("create_response").get("state_log"))
            .hasSize(saves ? 1 : 0);

        // What the others see of a server that has died, or is cut off and does not know it yet.
        Client eve = enter(two, "join", "CAVE", "eve");
        tables.run("UPDATE logs SET charter = 'gone' WHERE code = 'open:CAVE'");
        knock(ann, "create", "CAVE", "ann").until("create_response");
        assertThat(change(bob, 2).error()).contains("has moved to another server");
        assertThat(eve.unread()).containsExactly("users", "error");
        assertThat(eve.isOpen()).isFalse();

        assertThat(two.rooms().close("CAVE", "Over")).isTrue();
        one.rooms().renew();
        assertThat(ann.error()).contains("was closed");

        for (int round = 0; round < 10; round++) {
          String room = "RACE" + round + saves;
          var other =
              CompletableFuture.runAsync(() -> knock(new Client(two), "create", room, "bob"));
          knock(new Client(one), "create", room, "ann");
          other.join();
          assertThat(Stream.of(one, two).flatMap(server -> server.rooms().find(room).stream()))
              .hasSize(1);
        }
      }

      // A claim that could not be given up when its room ended.
      first.create("open:DEN", first.server(), List.of()).join();
      server(first, false).rooms().renew();
      enter(server(second, false), "create", "DEN", "dan");
    }
  }
}
