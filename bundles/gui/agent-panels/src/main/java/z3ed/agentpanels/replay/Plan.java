package z3ed.agentpanels.replay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.store.Delta;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// A proposal's commands, run again in a sandbox on the ROM that it started from. Each is run when
/// its step is first wanted.
final class Plan {
  private final Proposals.Contents contents;
  private final RomBytes base;
  private final List<Ran> ran = new ArrayList<>();
  private Sandbox.State state;

  /// `trouble` is empty, or says why the step is not quite what was done at the time.
  record Step(int number, String command, RomBytes rom, List<Change> changes, String trouble) {}

  /// A long plan's ROMs would not fit in memory whole.
  private record Ran(Delta sinceBase, String trouble) {}

  private Plan(Proposals.Contents contents, RomBytes base) {
    this.contents = contents;
    this.base = base;
    state = new Sandbox.State(new RomFile(Bytes.EMPTY, base), base, List.of(), new TreeMap<>());
  }

  /// That of the proposal `id`, or with null of the ROM's newest, whoever asked for it.
  static Plan of(Invocation caller, @Nullable String id) {
    Proposals proposals = caller.service(Proposals.class);
    String chosen =
        id != null
            ? id
            : proposals.list(caller).stream()
                .filter(one -> one.status() != null)
                .map(Proposals.Listed::id)
                .findFirst()
                .orElseThrow(() ->
                    new UserError("there is no plan to replay, as this ROM has no proposal")
                        .hint("ask the agent for an edit first"));
    Proposals.Contents contents = proposals.contents(caller, chosen);
    RomBytes base = contents.base();
    if (base == null) {
      throw new UserError(
          "yaze made %s and recorded no base, so its steps cannot be replayed".formatted(chosen));
    }
    return new Plan(contents, base);
  }

  String prompt() {
    return contents.prompt();
  }

  int size() {
    return Math.max(1, contents.commands().size());
  }

  /// Counting from 1. The last step always ends in the proposal's own result.
  synchronized Step step(Invocation caller, int number) {
    while (ran.size() < number) {
      runNext(caller);
    }
    RomBytes rom = after(number);
    return new Step(
        number,
        contents.commands().isEmpty() ? "" : "z3ed " + contents.commands().get(number - 1),
        rom,
        caller.service(Workspace.class).diff(after(number - 1), rom, caller),
        ran.get(number - 1).trouble());
  }

  private void runNext(Invocation caller) {
    String trouble = size() == 1 ? "" : run(caller, contents.commands().get(ran.size()));
    RomBytes rom = state.result();
    if (ran.size() == size() - 1 && !rom.equals(contents.result())) {
      rom = contents.result();
      trouble =
          size() == 1
              ? ""
              : "The commands no longer give the same bytes, so this step shows what the proposal holds.";
    }
    ran.add(new Ran(Delta.between(base, rom), trouble));
  }

  private String run(Invocation caller, String command) {
    Sandbox sandbox = caller.sandbox(true);
    sandbox.restore(state);
    try {
      var _ = sandbox.run(Words.split(command));
      state = sandbox.state();
      return "";
    } catch (UserError e) {
      caller.checkCancelled();
      return "It cannot be run again: " + e.getMessage();
    }
  }

  private RomBytes after(int steps) {
    try {
      return steps == 0
          ? base
          : RomBytes.of(Bytes.copyOf(ran.get(steps - 1).sinceBase().apply(base.toArray())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
