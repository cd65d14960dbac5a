package z3ed.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.EditOptions;
import z3ed.session.api.Line;
import z3ed.session.api.SyncRound;
import z3ed.session.api.SyncState;
import z3ed.session.api.SyncState.Cause;
import z3ed.session.api.SyncState.Pause;
import z3ed.session.api.Team;

@Verb("net sync")
@Command(
    description = "Take the session's edits into the ROM, and send yours.",
    footer = {
      "",
      "Edits of yours that clash become a proposal. It exits with 4 if raw changes, your policies or a stale save pause it."
    })
public final class Sync implements Action<Sync.Synced> {
  @Option(
      names = "--accept-code",
      paramLabel = "TOKEN",
      description = "Take the raw changes that were shown with this token, and no others.")
  String token = "";

  @Option(
      names = "--take-back",
      description = "Send another editor's save though it takes back the team's edits.")
  boolean takeBack;

  @Option(names = "--yes", description = "Go ahead in spite of a policy's warnings.")
  boolean yes;

  @Option(names = "--override", description = "Go ahead though a policy blocks it. This is logged.")
  boolean override;

  @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for --override.")
  @Nullable String reason;

  /// A [SyncRound], with its text.
  ///
  /// @param trouble why the session may have more than the round could see
  public record Synced(
      List<Change> sent,
      List<Change> received,
      List<String> proposals,
      List<String> notes,
      SyncState state,
      @Nullable String trouble)
      implements Report {
    static Synced of(List<SyncRound> rounds, Line line) {
      return new Synced(
          all(rounds, SyncRound::sent),
          all(rounds, SyncRound::received),
          all(rounds, SyncRound::proposals),
          all(rounds, SyncRound::notes),
          rounds.getLast().state(),
          line.trouble().orElse(null));
    }

    private static <T> List<T> all(List<SyncRound> rounds, Function<SyncRound, List<T>> part) {
      return rounds.stream().flatMap(round -> part.apply(round).stream()).toList();
    }

    boolean didAnything() {
      return !(sent.isEmpty() && received.isEmpty() && notes.isEmpty());
    }

    @Override
    public String text() {
      var lines = new StringJoiner("\n");
      list("Received", received, lines);
      list("Sent", sent, lines);
      notes.forEach(note -> lines.add(Text.oneLine(note)));
      for (String id : proposals) {
        lines.add("Review them:      z3ed agent diff --proposal-id " + id);
        lines.add(
            "Bring them back:  z3ed agent accept --proposal-id %s --prefer theirs".formatted(id));
      }
      lines.add(
          state.pause() == null
              ? (trouble == null ? "In step at %.12s." : "At %.12s, which may not be the head.")
                  .formatted(Text.oneLine(state.head()))
              : "Sync is " + state.summary() + "\n" + explain(state.pause()));
      if (trouble != null) {
        lines.add("Trouble: " + Text.oneLine(trouble));
      }
      return lines.toString();
    }

    private static void list(String verb, List<Change> changes, StringJoiner lines) {
      if (!changes.isEmpty()) {
        lines.add("%s %s:".formatted(verb, Numbers.count(changes.size(), "change")));
        lines.add(Change.list(changes, Change.MOST_SHOWN).indent(2).stripTrailing());
      }
    }
  }

  /// What is held back, and the way on.
  static String explain(Pause pause) {
    return switch (pause.cause()) {
      case CODE ->
          Change.list(pause.changes(), Change.MOST_SHOWN)
              + "\nto take them: z3ed net sync --accept-code "
              + pause.token();
      case POLICY ->
          "`z3ed net sync` tries again; --yes passes warnings, and `--override --reason TEXT` a block\na review that a policy asks for is `z3ed proposal diff ID`, and approval is `z3ed proposal vote ID yes`";
      case STALE ->
          Change.list(pause.changes(), Change.MOST_SHOWN)
              + pause.steps().stream()
                  .map(step -> "`z3ed history reapply " + step + "`")
                  .collect(Collectors.joining(", then ", "\nto bring them back: ", ""))
              + "\nreapplying keeps your own edits too, and with `--prefer theirs` the team's value where you both set one\nthen reopen the ROM in that editor\nif you meant it: z3ed net sync --take-back";
      case BROKEN ->
          "`z3ed history list` shows the ROM's earlier states; `z3ed net leave` gives up the session\nto join again with your edits: z3ed net join CODE --base FILE";
    };
  }

  /// Syncs, and at a terminal asks about raw changes.
  static Synced asking(Invocation caller, Line line, Team.Leave leave) {
    Team team = caller.service(Team.class);
    var rounds = new ArrayList<>(List.of(team.sync(caller, line, leave)));
    for (Pause pause = rounds.getLast().state().pause();
        pause != null && pause.cause() == Cause.CODE && consents(caller, pause);
        pause = rounds.getLast().state().pause()) {
      // Leave to take back was for the saves before the question, and the seat has noted it.
      rounds.add(
          team.sync(
              caller, line, new Team.Leave(pause.token(), leave.yes(), leave.overrideReason())));
    }
    return Synced.of(rounds, line);
  }

  private static boolean consents(Invocation caller, Pause pause) {
    if (!caller.canAsk()) {
      return false;
    }
    caller.warn(pause.message());
    Change.list(pause.changes(), Change.MOST_SHOWN).lines().forEach(caller::warn);
    return caller.ask("Take them into your ROM? [y/N] ").orElse("").strip().matches("(?i)y|yes");
  }

  @Override
  public Synced run(Invocation caller) {
    var options = new EditOptions();
    options.override = override;
    options.reason = reason;
    options.check();
    Synced synced;
    try (Line line = caller.service(Team.class).open(caller)) {
      synced = asking(caller, line, new Team.Leave(token.strip(), yes, reason, takeBack));
    }
    Pause pause = synced.state().pause();
    if (pause == null) {
      return synced;
    }
    synced.notes().forEach(caller::warn);
    var error =
        new UserError(
            pause.cause() == Cause.BROKEN ? UserError.Kind.FAILED : UserError.Kind.POLICY,
            "sync is " + synced.state().summary());
    explain(pause).lines().forEach(error::hint);
    Optional.ofNullable(synced.trouble()).ifPresent(caller::warn);
    throw error.detail("sync", synced.state());
  }
}
