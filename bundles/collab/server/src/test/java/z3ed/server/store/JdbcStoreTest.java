package z3ed.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static z3ed.server.store.Store.Outcome.APPENDED;
import static z3ed.server.store.Store.Outcome.BEHIND;
import static z3ed.server.store.Store.Outcome.GONE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.testkit.PostgresCluster;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JdbcStoreTest {
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs POSIX permissions")
  void aFileKeepsLogsForItsOwnerAndOneServer(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("new folder/why? 100%.db");
    String earlier;
    long log;
    CompletableFuture<Store.Outcome> waiting;
    try (Store store = Stores.sqlite(file)) {
      keepsLogs(store);
      assertThatThrownBy(() -> Stores.sqlite(file)).hasMessageContaining("another server");
      try (var files = Files.list(folder.resolve("new folder"))) {
        assertThat(files)
            .contains(file, Path.of(file + "-wal"))
            .allSatisfy(each ->
                assertThat(Files.getPosixFilePermissions(each))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------")));
      }
      earlier = store.server();
      log = create(store, "LASTED");
      waiting = store.append(log, List.of(entry(1, "at the last moment")));
    }
    assertThat(waiting).isCompletedWithValue(APPENDED);
    try (Store store = Stores.sqlite(file)) {
      assertThat(store.read(log, 0).join()).containsExactly(entry(1, "at the last moment"));
      assertThat(store.alive(earlier).join()).isFalse();
    }
  }

  @Test
  void aDeletionThatWasCutShortIsFinished(@TempDir Path folder) throws SQLException {
    Path file = folder.resolve("server.db");
    try (Store store = Stores.sqlite(file)) {
      long log = store.create("DOOMED", "", List.of(entry(1, "old"))).join().orElseThrow().id();
      Inspector.sqlite(file).run("UPDATE logs SET last_seq = -1");
      assertThat(store.list().join()).isEmpty();
      assertThat(store.append(log, List.of(entry(2, "new"))).join()).isEqualTo(GONE);
      assertThat(store.expire(Instant.EPOCH).join()).isEmpty();
      assertThat(store.read(log, 0).join()).isEmpty();
    }
  }

  @Test
  void aFileThatIsNotOursIsLeftAlone(@TempDir Path folder) throws IOException, SQLException {
    Inspector.sqlite(folder.resolve("foreign.db")).run("CREATE TABLE sessions (code TEXT)");
    Stores.sqlite(folder.resolve("newer.db")).close();
    Inspector.sqlite(folder.resolve("newer.db")).run("UPDATE z3ed_store SET version = 2");
    Files.writeString(folder.resolve("hack.sfc"), "A ROM, named by mistake. ".repeat(100));
    refuses(folder.resolve("foreign.db"), "another program's tables");
    refuses(folder.resolve("newer.db"), "has format 2");
    refuses(folder.resolve("hack.sfc"), "not an SQLite database");
    assertThat(folder.resolve("hack.sfc-lock")).doesNotExist();
  }

  /// A server that was killed leaves its journal, which SQLite would fold into what is left.
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDamagedFileIsLeftAlone(boolean killed, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("server.db");
    try (Store store = Stores.sqlite(file)) {
      store.create("ABC234", "", List.of(entry(1, "x".repeat(100_000)))).join();
    }
    byte[] whole = Files.readAllBytes(file);
    byte[] journal;
    try (Store store = Stores.sqlite(file)) {
      create(store, "LATELY");
      journal = killed ? Files.readAllBytes(Path.of(file + "-wal")) : new byte[0];
    }
    byte[] holed = whole.clone();
    Arrays.fill(holed, 60_000, 70_000, (byte) 0);
    var damaged = new ArrayList<byte[]>();
    for (int size : List.of(whole.length / 2, 8192, 100, killed ? 0 : whole.length - 9, 1)) {
      damaged.add(Arrays.copyOf(whole, size));
    }
    damaged.add(holed);
    for (byte[] content : damaged) {
      Path copy = Files.write(folder.resolve(content.length + ".db"), content);
      Path beside = Path.of(copy + "-wal");
      if (killed) {
        Files.write(beside, journal);
      }
      refuses(copy, "is damaged, and was left alone");
      assertThat(Files.exists(beside) ? Files.readAllBytes(beside) : new byte[0])
          .isEqualTo(journal);
    }

    Path sound = Files.write(folder.resolve("sound.db"), whole);
    Files.write(Path.of(sound + "-wal"), journal);
    try (Store store = Stores.sqlite(sound)) {
      assertThat(store.list().join()).hasSize(killed ? 2 : 1);
    }
  }

  @Test
  void serversSharePostgresThroughItsFailures() throws Exception {
    assumeTrue(
        PostgresCluster.isInstalled() || System.getenv("CI") != null,
        "PostgreSQL is not installed");
    try (var cluster = new PostgresCluster();
        var relay = new Relay(cluster.port())) {
      Inspector.postgres(cluster.url()).run("CREATE SCHEMA shop CREATE TABLE logs (price INTEGER)");
      assertThatThrownBy(() -> Stores.postgres(cluster.url() + "&currentSchema=shop"))
          .hasMessageContaining("another program's tables");
      keepsItsPassword(cluster.url().replace("&password=", "&password=wrong-"));
      keepsItsPassword(
          cluster.url().replace("user=z3ed", "password=x&user=z3ed").replace("d&", "d;"));

      String relayed = cluster.url().replace(":" + cluster.port(), ":" + relay.port());
      var starting = CompletableFuture.supplyAsync(() -> Stores.postgres(relayed));
      try (Store one = Stores.postgres(cluster.url())) {
        String other;
        try (Store two = starting.join()) {
          other = two.server();
          keepsLogs(one);
          BlockingQueue<Long> heard = listen(one);

          relay.loseNextCommit.set(true);
          long log = create(two, "SHARED");
          assertThat(relay.loseNextCommit.getAndSet(true)).isFalse();
          assertThat(two.append(log, List.of(entry(1, "once"))).join()).isEqualTo(APPENDED);
          assertThat(relay.loseNextCommit).isFalse();
          assertThat(heard.take()).isEqualTo(log);
          assertThat(one.append(log, List.of(entry(1, "once"))).join()).isEqualTo(BEHIND);
          assertThat(one.read(log, 0).join()).containsExactly(entry(1, "once"));

          for (long seq = 2; seq < 30; seq++) {
            var first = one.append(log, List.of(entry(seq, "one")));
            var second = two.append(log, List.of(entry(seq, "two")));
            assertThat(List.of(first.join(), second.join()))
                .containsExactlyInAnyOrder(APPENDED, BEHIND);
          }
          assertThat(one.alive(other).join()).isTrue();
        }
        while (one.alive(other).join()) {
          Thread.sleep(50);
        }

        long log = create(one, "OUTAGE");
        BlockingQueue<Long> heard = listen(one);
        cluster.crash();
        var meanwhile = one.append(log, List.of(entry(1, "while it was down")));
        cluster.start();
        assertThat(meanwhile.join()).isEqualTo(APPENDED);
        while (heard.take() != 0) {
          // Word of the race may still have been on its way.
        }
        assertThat(one.read(log, 0).join()).containsExactly(entry(1, "while it was down"));
      }
    }
  }

  @Test
  void aMistypedUrlIsNotRepeated() {
    String secret = PostgresCluster.PASSWORD;
    keepsItsPassword("jdbc:postgresql://z3ed:%s@127.0.0.1/hack".formatted(secret));
    keepsItsPassword("jdbc:postgresql://127.0.0.1:port/hack?password=" + secret);
    keepsItsPassword("jdbc:postgresql://127.0.0.1:port/hack;password=" + secret);
  }

  private static void keepsItsPassword(String url) {
    assertThatThrownBy(() -> Stores.postgres(url))
        .isInstanceOf(UserError.class)
        .hasNoCause()
        .hasMessageNotContaining(PostgresCluster.PASSWORD);
  }

  /// What holds of every store.
  private static void keepsLogs(Store store) {
    var first = new Entry(1, Bytes.utf8("joined"), "a note\0", "request");
    Log log = store.create("ABC234", "Zelda\0姫", List.of(first)).join().orElseThrow();
    long id = log.id();
    assertThat(store.create("ABC234", "taken", List.of(first)).join()).isEmpty();
    assertThat(store.find("ABC234").join()).contains(log);
    assertThat(store.find("ABC\0").join()).isEmpty();
    assertThat(store.append(id, List.of(entry(1, "late"), entry(2, "too"))).join())
        .isEqualTo(BEHIND);

    // Small and large ones, all on their way at once.
    var all = new ArrayList<>(List.of(first));
    LongStream.range(2, 1200)
        .forEach(seq -> all.add(entry(seq, "x".repeat(seq < 1190 ? 9 : 600_000))));
    assertThat(all.stream().skip(1).map(entry -> store.append(id, List.of(entry))).toList())
        .allMatch(outcome -> outcome.join() == APPENDED);
    var read = new ArrayList<Entry>();
    while (read.size() < all.size()) {
      List<Entry> page = store.read(id, read.size()).join();
      assertThat(page.stream().mapToInt(entry -> entry.body().size()).sum()).isBetween(1, 2 << 20);
      read.addAll(page);
    }
    assertThat(read.equals(all)).isTrue();
    assertThat(store.entriesOf(id, "request").join()).containsExactly(first);

    Bytes picture = Bytes.generate(700_001, at -> at / 1021);
    store.keep(id, "picture", picture).join();
    assertThat(store.blob(id, "picture").join()).contains(picture);
    store.keep(id, "another", picture).join();
    store.discard(id, "another").join();
    assertThat(store.blob(id, "another").join()).isEmpty();

    Instant cutoff = Instant.ofEpochMilli(System.currentTimeMillis() + 1);
    long busy = create(store, "BUSY22");
    while (Instant.now().isBefore(cutoff)) {
      Thread.onSpinWait();
    }
    store.touch(busy).join();
    assertThat(store.expire(cutoff).join()).extracting(Log::code).containsExactly("ABC234");
    assertThat(store.list().join()).extracting(Log::code).containsExactly("BUSY22");
    assertThat(create(store, "ABC234")).isNotEqualTo(id);
    assertThat(store.append(id, List.of(entry(1200, "gone"))).join()).isEqualTo(GONE);
    assertThat(store.read(id, 0).join()).isEmpty();
    assertThat(store.blob(id, "picture").join()).isEmpty();
    assertThat(store.delete(busy).join()).isTrue();
    assertThat(store.delete(busy).join()).isFalse();
  }

  /// The logs that it hears of, and 0 for any.
  private static BlockingQueue<Long> listen(Store store) {
    var heard = new LinkedBlockingQueue<Long>();
    store.listen(
        new Store.Listener() {
          @Override
          public void changed(long log) {
            heard.add(log);
          }

          @Override
          public void anyChanged() {
            heard.add(0L);
          }
        });
    return heard;
  }

  private static void refuses(Path file, String reason) throws IOException {
    byte[] before = Files.readAllBytes(file);
    Throwable refusal = catchThrowable(() -> Stores.sqlite(file).close());
    assertThat(Bytes.copyOf(before).isContentOf(file)).as("%s is left alone", file).isTrue();
    assertThat(refusal).isInstanceOf(UserError.class).hasMessageContaining(reason);
  }

  private static long create(Store store, String code) {
    return store.create(code, "", List.of()).join().orElseThrow().id();
  }

  private static Entry entry(long seq, String body) {
    return new Entry(seq, Bytes.utf8(body), "", null);
  }
}
