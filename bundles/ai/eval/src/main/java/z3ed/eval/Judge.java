package z3ed.eval;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.rom.Finding;
import z3ed.api.store.Json;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Workspace;

/// Decides whether a ROM is what a task asked for. It never sees the calls that made it.
final class Judge {
  private final Invocation caller;
  private final Task task;

  /// `caller`'s ROM is the one that the task starts from.
  Judge(Invocation caller, Task task) {
    this.caller = caller;
    this.task = task;
  }

  /// Why `result` fails, if it does.
  Optional<String> fault(RomBytes result) {
    List<Rule> rules = task.open().stream().map(Rule::new).toList();
    List<Difference> made = differences(result);
    List<Difference> wanted = fixed(differences(Bench.after(caller, task.solution())), rules);
    return some("not asked for", Difference.lacking(fixed(made, rules), wanted))
        .or(() -> some("missing", Difference.lacking(wanted, made)))
        .or(() ->
            rules.stream()
                .flatMap(rule -> rule.fault(made.stream().filter(rule::covers).toList()).stream())
                .findFirst())
        .or(() -> made.isEmpty() ? Optional.empty() : some("a new fault", newFindings(result)));
  }

  private static List<Difference> fixed(List<Difference> all, List<Rule> rules) {
    return all.stream().filter(one -> rules.stream().noneMatch(rule -> rule.covers(one))).toList();
  }

  private static Optional<String> some(String what, List<?> faults) {
    return faults.stream()
        .findFirst()
        .map(first ->
            what
                + ": "
                + first
                + (faults.size() > 1 ? " and %d more".formatted(faults.size() - 1) : ""));
  }

  /// The demo has none, and no set-up adds one.
  private List<Finding> newFindings(RomBytes result) {
    return caller.service(Workspace.class).validate(result, caller);
  }

  private List<Difference> differences(RomBytes result) {
    RomBytes start = caller.romFile().bytes();
    var byEntry = new LinkedHashMap<String, Change>();
    caller
        .service(Workspace.class)
        .diff(start, result, caller)
        .forEach(change -> byEntry.putIfAbsent(change.entry(), change));
    return byEntry.values().stream()
        .flatMap(change ->
            change.entry().equals(Change.RAW)
                ? Stream.of(new Difference(Change.RAW, Json.object().put("bytes", change.at())))
                : Difference.between(
                    change.entry(),
                    value(start, change, change.before()),
                    value(result, change, change.after()))
                    .stream())
        .toList();
  }

  /// The changed entry in `rom`. `side` is what the change has there.
  private JsonNode value(RomBytes rom, Change change, @Nullable Object side) {
    if (change.at().isEmpty() && side == null) {
      return MissingNode.getInstance();
    }
    Sandbox sandbox = caller.sandbox(true);
    sandbox.restore(new Sandbox.State(caller.romFile(), rom, List.of(), new TreeMap<>()));
    Record shown = requireNonNull(sandbox.run(List.of("entry", "show", change.entry())).answer());
    return Json.parse(caller.json(shown), change.entry()).path("value");
  }
}
