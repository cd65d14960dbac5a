package z3ed.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.session.api.Charter;
import z3ed.session.api.Decision;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;

class LocalModeTest {
  /// The mode asks its caller only what a path means.
  private static final Invocation CALLER =
      (Invocation)
          Proxy.newProxyInstance(
              Invocation.class.getClassLoader(),
              new Class<?>[] {Invocation.class},
              (_, _, arguments) -> Path.of((String) arguments[0]));

  private final LocalMode mode = new LocalMode();
  @TempDir Path here;
  @TempDir Path there;
  private Seat host;

  private Line host(Decision decision) {
    host =
        mode.host(
            CALLER, door(here, "ann"), new Charter("Hack", hash("base"), decision), hash("ann"));
    return mode.open(CALLER, host);
  }

  private Line join(Path folder, String name) {
    return mode.open(
        CALLER, mode.join(CALLER, door(folder, name), host.code(), hash(name + UUID.randomUUID())));
  }

  private static Mode.Door door(Path folder, String name) {
    return new Mode.Door(folder.toString(), name, null);
  }

  private static String hash(String text) {
    return Bytes.utf8(text).sha256();
  }

  private static boolean extend(Line line, String name) {
    return line.extend(line.ledger().head(), hash(name), Bytes.of(1), name, "");
  }

  private static List<String> chat(Line line) {
    return line.ledger().events().stream()
        .flatMap(event -> event instanceof Event.Said said ? Stream.of(said.text()) : Stream.of())
        .toList();
  }

  /// Copies as a sync program might: each file that is lacking comes whole, in part, or not yet.
  private static void carry(Path from, Path to, IntUnaryOperator bytesOfSize) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".json")).sorted().toList()) {
        Path copy = to.resolve(from.relativize(file));
        byte[] content = Files.readAllBytes(file);
        int size = bytesOfSize.applyAsInt(content.length);
        if (size > copy.toFile().length()) {
          Files.createDirectories(copy.getParent());
          Files.write(copy, Arrays.copyOf(content, size));
        }
      }
    }
  }

  private void settle() throws IOException {
    carry(here, there, size -> size);
    carry(there, here, size -> size);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aSlowReorderingSyncLosesNothingAndEndsInOneOrder(int seed) throws IOException {
    var random = new Random(seed);
    Line ann = host(Decision.MAJORITY);
    settle();
    List<Line> lines = List.of(ann, join(there, "bob"), join(there, "cy"));
    var seenBefore = new HashMap<String, List<String>>();
    IntUnaryOperator slowly = size -> random.nextInt(3) * size / 2;
    for (int step = 0; step < 100; step++) {
      Line line = lines.get(random.nextInt(3));
      switch (random.nextInt(8)) {
        case 0 -> carry(here, there, slowly);
        case 1 -> carry(there, here, slowly);
        case 2 -> assertThat(extend(line, "link " + step)).isTrue();
        case 3 -> line.propose(Json.object());
        case 4, 5 ->
            line.ledger().proposals().stream()
                .filter(motion -> motion.accepted() == null)
                .forEach(motion -> line.vote(motion.shared().id(), random.nextBoolean()));
        default -> {
          seenBefore.put("line " + step, chat(line));
          line.say("line " + step);
        }
      }
    }
    settle();

    Ledger agreed = mode.open(CALLER, host).ledger();
    for (Line line : lines) {
      assertThat(line.ledger()).isEqualTo(agreed);
      assertThat(line.trouble()).isEmpty();
    }
    List<String> chat = chat(ann);
    assertThat(chat).containsExactlyInAnyOrderElementsOf(seenBefore.keySet());
    seenBefore.forEach(
        (text, seen) -> assertThat(chat.subList(0, chat.indexOf(text))).containsAll(seen));
    assertThat(agreed.proposals()).anyMatch(motion -> motion.accepted() != null);

    lines.forEach(Line::leave);
    settle();
    assertThat(ann.ledger().events()).startsWith(agreed.events().toArray(Event[]::new));
  }

  @Test
  void aNewcomerWithAnOldCopyUndoesNoVerdictAndNoLink() throws IOException {
    Line ann = host(Decision.ALL);
    String id = ann.propose(Json.object());
    settle();
    ann.vote(id, true);
    List.of("1", "2", "3").forEach(name -> extend(ann, name));
    Line bob = join(there, "bob");
    extend(bob, "stale");
    bob.vote(id, false);
    settle();

    assertThat(bob.ledger().proposals().getFirst().accepted()).isTrue();
    assertThat(bob.ledger().head()).isEqualTo(hash("3"));
  }

  @Test
  void hostingOrJoiningAgainGivesTheSameSeat() {
    host(Decision.ALL);
    Seat first = host;
    Line ann = host(Decision.ALL);
    assertThat(host).isEqualTo(first);
    Seat bob = mode.join(CALLER, door(here, "bob"), host.code(), hash("bob"));
    assertThat(mode.join(CALLER, door(here, "bob"), host.code(), hash("bob"))).isEqualTo(bob);
    assertThat(ann.ledger().events()).hasSize(2);

    ann.leave();
    host(Decision.ALL);
    assertThat(host.code()).isNotEqualTo(first.code());
  }

  @Test
  void aVoteLeavesWithItsMemberAndARemovalEndsTheirLine() {
    Line ann = host(Decision.ALL);
    Line bob = join(here, "bob");
    String id = ann.propose(Json.object());
    bob.vote(id, true);
    assertThatThrownBy(() -> bob.remove("ann")).hasMessageContaining("only the host");
    ann.remove("bob");
    assertThatThrownBy(() -> bob.await(bob.ledger(), Duration.ZERO))
        .isInstanceOfSatisfying(
            UserError.class, e -> assertThat(e.details()).containsKey(Line.UNSEATED));

    join(here, "bob");
    ann.vote(id, true);
    Ledger.Motion motion = ann.ledger().proposals().getFirst();
    assertThat(motion.votes()).containsOnlyKeys("ann");
    assertThat(motion.accepted()).isNull();
  }

  @Test
  void inOneFolderNoLinkDropsOut() {
    Line ann = host(Decision.ALL);
    var taken = new ConcurrentLinkedQueue<String>();
    try (var threads = Executors.newFixedThreadPool(4)) {
      for (String name : List.of("a", "b", "c", "d")) {
        threads.execute(() -> {
          Line line = join(here, name);
          for (int i = 0; i < 70; i++) {
            while (!extend(line, name + i)) {
              Thread.onSpinWait();
            }
            taken.add(name + i);
          }
        });
      }
    }
    assertThat(ann.ledger().chain().stream().map(Event.Synced::description))
        .hasSize(280)
        .containsExactlyInAnyOrderElementsOf(taken);
  }

  @Test
  void aLockFileThatComesAndGoesStillGivesEachWriterATurn() {
    host(Decision.ALL);
    Path lock =
        AtomicFile.beside(SessionFolder.path(here, host.code()).resolve("charter.json"), "lock");
    var unlocked = new AtomicInteger();
    try (var threads = Executors.newFixedThreadPool(4)) {
      for (int thread = 0; thread < 4; thread++) {
        var folder = new SessionFolder(here, host.code());
        threads.execute(() -> {
          for (int i = 0; i < 5000; i++) {
            unlocked.addAndGet(folder.inTurn(() -> Files.exists(lock) ? 0 : 1));
          }
        });
      }
    }
    assertThat(unlocked).hasValue(0);
  }

  @Test
  void oneOfTwoWhoTookANameKeepsIt() throws IOException {
    Line ann = host(Decision.ALL);
    settle();
    Line first = join(here, "bob");
    first.say("hello");
    Line second = join(there, "bob");
    settle();

    assertThatThrownBy(() -> second.say("hi")).hasMessageContaining("someone else has joined");
    assertThatThrownBy(() -> join(here, "Bob")).hasMessageContaining("is taken");
    second.leave();
    settle();
    assertThat(ann.ledger().members()).containsExactly("ann", "bob");
    Path roster = here.resolve(host.code() + ".session");
    assertThat(roster).hasContent("name:Hack\ncode:" + host.code() + "\nhost:ann\nparticipant:bob");
    ann.leave();
    assertThat(roster).content().endsWith("host:bob\n");
    first.leave();
    assertThat(roster).doesNotExist();
  }

  @Test
  void theOneWhoLostANameNeitherVotesNorLeavesForTheOther() throws IOException {
    Line ann = host(Decision.ALL);
    String id = ann.propose(Json.object());
    settle();
    Line first = join(here, "bob");
    ann.vote(id, true);
    List.of("1", "2", "3").forEach(first::say);
    Line second = join(there, "bob");
    second.vote(id, false);
    second.leave();
    settle();

    assertThat(ann.ledger().members()).containsExactly("ann", "bob");
    assertThat(ann.ledger().proposals().getFirst().votes()).containsOnlyKeys("ann");
    first.vote(id, true);
    assertThat(ann.ledger().proposals().getFirst().accepted()).isTrue();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs symbolic links")
  void badFilesAreNamedAndStopNothing() throws IOException {
    Line ann = host(Decision.ALL);
    Path drawer = here.resolve(host.code() + ".z3ed/events/0000");
    Path outside = Files.writeString(there.resolve("outside"), "mine");
    Path roster = here.resolve(host.code() + ".session");
    Files.delete(roster);
    Files.createSymbolicLink(roster, outside);
    Map<String, String> faults =
        Map.of(
            "{\"version\":2}",
            "needs a newer z3ed",
            "{\"version\":1,\"after\":[\"../x\"]}",
            "no valid \"after\"",
            "{",
            "not valid JSON",
            " ".repeat(Note.LIMIT + 1),
            "over the limit");
    for (var fault : faults.entrySet()) {
      Path file = Files.writeString(drawer.resolve(hash(fault.getKey()) + ".json"), fault.getKey());
      ann.say("still here");
      assertThat(chat(ann)).isNotEmpty();
      assertThat(ann.trouble().orElseThrow()).contains(fault.getValue());
      Files.delete(file);
    }
    Files.createSymbolicLink(drawer.resolve(hash("mine") + ".json"), outside);
    assertThat(chat(ann)).hasSize(4);
    assertThat(ann.trouble().orElseThrow()).contains("not an ordinary file");
    assertThat(outside).hasContent("mine");

    String id = ann.show("map", Bytes.of(1, 2));
    assertThat(ann.picture(id)).isEqualTo(Bytes.of(1, 2));
    Files.writeString(here.resolve(host.code() + ".z3ed/pictures/" + Bytes.of(1, 2).sha256()), "x");
    assertThatThrownBy(() -> ann.picture(id)).hasMessageContaining("damaged");
    assertThatThrownBy(() ->
            mode.join(CALLER, new Mode.Door(here.toString(), "bob", "x"), host.code(), hash("x")))
        .hasMessageContaining("cannot have a password");
    mode.close();
    assertThatThrownBy(() -> ann.say("late")).hasMessageContaining("has stopped");
  }
}
