package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import z3ed.api.Bytes;
import z3ed.api.Words;
import z3ed.api.store.Folders;
import z3ed.api.store.Turn;
import z3ed.testkit.Fixture;

/// Stops the real launcher's process before each thing that a write does to the disk. A debugger
/// finds those moments, so the product has no hook for it and a new one cannot be missed.
class CrashIT extends Desk {
  private static final Map<String, Set<String>> DISK_CALLS =
      Map.of(
          "java.nio.file.Files", Set.of("copy", "move"),
          "sun.nio.ch.FileChannelImpl", Set.of("write", "truncate"),
          "java.io.File", Set.of("delete"));

  private static final String FILL =
      "overworld fill --map 0x83 --x 0 --y 0 --width 9 --height 1 --tile 3747";

  @TempDir Path copies;

  /// Runs `line`, and kills it when `now` says so. False if it ends before that. `now` is given the
  /// name of each call to the disk, while the process stands still before it.
  private boolean killWhen(String line, Predicate<String> now) throws Exception {
    ListeningConnector connector =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(c -> c.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("localAddress").setValue("127.0.0.1");
    arguments.get("timeout").setValue("60000");
    String port = connector.startListening(arguments).replaceAll(".*:", "");
    var command = new ArrayList<>(Words.split(line));
    command.addFirst(LAUNCHER.toString());
    ProcessBuilder builder =
        process(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .put("Z3ED_JAVA_OPTS", "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port);
    Process process = builder.start();
    try {
      boolean reached = runUntil(connector.accept(arguments), now);
      assertThat(reached || process.waitFor() == 0).isTrue();
      return reached;
    } finally {
      process.destroyForcibly().waitFor();
      connector.stopListening(arguments);
    }
  }

  private static boolean runUntil(VirtualMachine vm, Predicate<String> now) throws Exception {
    // Every write starts by taking a turn, and what comes before that is the framework starting.
    ClassPrepareRequest start = vm.eventRequestManager().createClassPrepareRequest();
    start.addClassFilter(Turn.class.getName());
    start.enable();
    while (true) {
      EventSet events = vm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDisconnectEvent) {
          return false;
        } else if (event instanceof ClassPrepareEvent) {
          DISK_CALLS.forEach(
              (type, names) -> breakAt(vm, vm.classesByName(type).getFirst(), names));
        } else if (event instanceof BreakpointEvent hit
            && hit.thread().frame(1).location().declaringType().name().startsWith("z3ed.")
            && now.test(hit.location().method().name())) {
          return true;
        }
      }
      events.resume();
    }
  }

  private static void breakAt(VirtualMachine vm, ReferenceType type, Set<String> names) {
    type.methods().stream()
        .filter(method -> names.contains(method.name()))
        .forEach(
            method -> vm.eventRequestManager().createBreakpointRequest(method.location()).enable());
  }

  /// Runs `line` once, and returns a copy of the desk from before each of its calls to the disk.
  /// Each is what a kill there leaves.
  private List<Path> wrecksOf(String line) throws Exception {
    var wrecks = new ArrayList<Path>();
    var _ =
        killWhen(
            line,
            _ -> {
              wrecks.add(Member.copy(home, copies.resolve("wreck" + wrecks.size())));
              return false;
            });
    assertThat(wrecks).hasSizeGreaterThan(15);
    return wrecks;
  }

  private void putBack(Path copy) throws IOException {
    Folders.delete(folder);
    Folders.delete(data);
    Member.copy(copy, home);
  }

  @Test
  void aKilledEditLeavesTheOldRomOrTheNewAndAHistoryThatAgrees() throws Exception {
    ok(FILL + " --output new.sfc");
    Path start = Member.copy(home, copies.resolve("start"));
    var outcomes = new ArrayList<Boolean>();
    for (Path wreck : wrecksOf(FILL)) {
      putBack(wreck);
      outcomes.add(recoverFromFill());
    }
    assertThat(outcomes).isSorted().contains(false, true);

    // Real kills, on both sides of the moment that decides. They also leave a lock held.
    for (int moment : List.of(outcomes.lastIndexOf(false), outcomes.indexOf(true))) {
      putBack(start);
      var calls = new AtomicInteger();
      assertThat(killWhen(FILL, _ -> calls.getAndIncrement() == moment)).isTrue();
      assertThat(recoverFromFill()).isEqualTo(outcomes.get(moment));
    }
  }

  /// Returns whether the edit had landed.
  private boolean recoverFromFill() {
    String edited = read(folder.resolve("new.sfc")).sha256();
    assertThat(bytes().sha256()).isIn(Fixture.ROM.sha256(), edited);
    boolean landed = bytes().sha256().equals(edited);
    assertThat(history().stream().filter(kind -> !kind.equals("start")))
        .isEqualTo(landed ? List.of("edit") : List.of());
    assertThat(ok(FILL).err()).isEmpty();
    ok("history undo");
    assertThat(bytes().sha256()).isEqualTo(Fixture.ROM.sha256());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("hack.sfc", "new.sfc");
    return landed;
  }

  @Test
  void aKilledAcceptAppliesItsProposalExactlyOnce() throws Exception {
    String id = propose(setTile(0, 1, 1, 5));
    ok(setTile(0, 2, 2, 6));
    var outcomes = new ArrayList<Boolean>();
    for (Path wreck : wrecksOf("agent accept " + id)) {
      putBack(wreck);
      boolean landed = tile(0, 1, 1) == 5;
      outcomes.add(landed);
      // The hardest case: another tool saves before z3ed has looked at the wreck.
      patch(0x100, Bytes.utf8("meanwhile"));
      assertThat(json("agent list").at("/proposals/0/status").asText())
          .isEqualTo(landed ? "accepted" : "pending");
      assertThat(run("agent accept " + id).exit()).isEqualTo(landed ? 1 : 0);
      assertThat(json("history list").findValuesAsText("proposal_id")).containsExactly(id);
      assertThat(List.of(tile(0, 1, 1), tile(0, 2, 2))).containsExactly(5, 6);
    }
    assertThat(outcomes).isSorted().contains(false, true);
  }

  @Test
  void aKilledSyncLosesAndRepeatsNothing() throws Exception {
    Path team = home.resolve("team");
    var ann = new Member(this, team.resolve("ann"), Fixture.ROM);
    var bob = new Member(this, team.resolve("bob"), Fixture.ROM);
    bob.join(ann.host(team.resolve("shared")), team.resolve("shared"));
    String hashBefore = Fixture.ROM.sha256();
    for (boolean clash : List.of(false, true)) {
      int row = clash ? 1 : 0;
      ann.ok(Member.setColor(1 + row, "F80000"));
      ann.ok("net sync");
      bob.ok(Member.setColor(clash ? 2 : 3, "0000F8"));
      var crashes = new ArrayList<Path>();
      bob.sitDown();
      var _ =
          killWhen(
              "net sync",
              call -> {
                if (call.equals("move")) {
                  if (!clash && crashes.isEmpty()) {
                    // The sync has read the file, and has yet to write it.
                    bob.ok(Member.setColor(4, "0000F8"));
                  }
                  crashes.add(Member.copy(team, copies.resolve(row + "-" + crashes.size())));
                }
                return false;
              });
      assertThat(crashes).hasSizeGreaterThan(5);
      assertThat(bob.hash()).isNotEqualTo(hashBefore);
      assertThat(bob.colors().get(4)).isEqualTo(bob.colors().get(3));
      hashBefore = bob.hash();

      for (Path crash : crashes) {
        Folders.delete(team);
        Member.copy(crash, team);
        bob.ok("net sync");
        assertThat(bob.hash()).as("after %s", crash).isEqualTo(hashBefore);
        assertThat(bob.json("net status").get("links").asInt()).isEqualTo(2 + row);
        assertThat(bob.json("agent list").get("proposals")).hasSize(row);
      }
    }
  }
}
