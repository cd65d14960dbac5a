package z3ed.workspace.history;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Ranges;
import z3ed.api.UserError;
import z3ed.api.rom.Header;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Delta;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;

/// One ROM's file together with its history. Hold the file's [Turn] while using it.
public final class History {
  private static final int MOST_NAMED = 8;

  private final Path rom;
  private final Shelf shelf;
  private final Journal journal;
  private Bytes content;
  private String sha256;

  /// Opens the history of `rom`, a resolved path whose file holds `content`, settles a write that a
  /// crash left open, and takes over the steps that the file made under a former name.
  public History(Path dataDir, Path rom, Bytes content) {
    this.rom = rom;
    this.content = content;
    sha256 = content.sha256();
    shelf = Shelf.in(dataDir);
    journal = new Journal(shelf.folderOf(rom));
    journal.unfinished().ifPresent(this::settle);
    if (!isCaughtUp() && Files.exists(rom)) {
      shelf
          .formerHistory(rom, content)
          .filter(former -> !has(former.stepsUpTo(sha256).getLast()))
          .ifPresent(former -> {
            shelf.label(rom);
            journal.continueWith(former, sha256);
          });
    }
  }

  /// Whether there is one, under this name or a former. It needs no turn.
  public static boolean exists(Path dataDir, Path rom) {
    Shelf shelf = Shelf.in(dataDir);
    return Files.exists(shelf.folderOf(rom))
        || (Files.isRegularFile(rom) && shelf.formerHistory(rom, RomFile.content(rom)).isPresent());
  }

  /// Whether it goes on from the history of `former`, a ROM that may be gone by now.
  public boolean continues(Path former) {
    List<Step> theirs = new Journal(shelf.folderOf(former)).steps();
    return !theirs.isEmpty() && has(theirs.getLast());
  }

  /// Whether a step of another history was taken over.
  private boolean has(Step other) {
    return steps().stream()
        .anyMatch(step -> step.sha256().equals(other.sha256()) && step.time().equals(other.time()));
  }

  /// The size of the list of steps, which grows with each.
  public static long length(Path dataDir, Path rom) {
    return Shelf.in(dataDir).folderOf(rom).resolve("steps").toFile().length();
  }

  private void settle(Step step) {
    if (step.sha256().equals(sha256)
        || (!steps().isEmpty() && !isCaughtUp() && landedBeforeAnotherSave(step))) {
      journal.finish();
    } else {
      journal.abandon();
    }
  }

  /// The rename took the staged file away, if it happened. Someone may also have tidied that up, so
  /// the step's own bytes have the last word.
  private boolean landedBeforeAnotherSave(Step step) {
    Optional<Bytes> before = rebuild(steps().getLast());
    Optional<Bytes> after = before.flatMap(file -> journal.across(step, file));
    if (Files.exists(staged()) || after.isEmpty()) {
      return !Files.exists(staged());
    }
    Ranges changed = before.get().differences(after.get()).minus(Header.CHECKSUM);
    return changed.intersect(content.differences(after.get())).size()
        <= changed.intersect(content.differences(before.get())).size();
  }

  private Path staged() {
    return AtomicFile.beside(rom, "new");
  }

  public List<Step> steps() {
    return journal.steps();
  }

  /// Whether the last step is the file as it is now.
  public boolean isCaughtUp() {
    return !steps().isEmpty() && steps().getLast().sha256().equals(sha256);
  }

  /// Makes a step of the file as it is, if it is new or another tool has changed it.
  ///
  /// @param diff compares two files by meaning
  /// @param tell hears of another tool's change
  public void catchUp(BiFunction<Bytes, Bytes, List<Change>> diff, Consumer<String> tell) {
    if (steps().isEmpty()) {
      shelf.label(rom);
      snapshot(new Step.Cause(Step.Kind.START, "as z3ed first saw it"));
    }
    if (isCaughtUp()) {
      return;
    }
    Optional<Bytes> last = rebuild(steps().getLast());
    List<Step> lost =
        last.map(file -> new StaleSave(steps(), journal, diff).lost(file, content))
            .orElse(List.of());
    var cause =
        new Step.Cause(
            Step.Kind.EXTERNAL,
            "changed outside z3ed" + (lost.isEmpty() ? "" : ", which took back " + named(lost)),
            lost.stream().map(Step::backwards).toList(),
            List.of());
    Step step =
        journal.begin(
            cause, sha256, Delta.between(last.orElse(Bytes.EMPTY), content), last.isEmpty());
    journal.finish();
    tell.accept(
        "the ROM was %s; that is now step %d".formatted(cause.description(), step.number()));
    if (!lost.isEmpty()) {
      tell.accept(
          "that is as it should be after a switch of branches; if an editor saved an older copy, `z3ed history reapply STEP` brings a step back and keeps that editor's work");
    }
  }

  private static String named(List<Step> steps) {
    if (steps.size() > MOST_NAMED
        && steps.getLast().number() - steps.getFirst().number() < steps.size()) {
      return "steps %d to %d".formatted(steps.getFirst().number(), steps.getLast().number());
    }
    return (steps.size() == 1 ? "step " : "steps ")
        + steps.stream().map(step -> String.valueOf(step.number())).collect(joining(", "));
  }

  /// The cause of a write that makes the changes of `replay`. The policies take it for each
  /// proposal that this brings back, as they took its accepting.
  public Step.Cause replaying(Step.Kind kind, String description, Step.Replay replay) {
    return new Step.Cause(
        kind, description, List.of(replay), new Accepted(steps()).broughtBy(replay));
  }

  /// A step that holds the whole file, so that it needs no other.
  public Step snapshot(Step.Cause cause) {
    Step step = journal.begin(cause, sha256, Delta.between(Bytes.EMPTY, content), true);
    journal.finish();
    return step;
  }

  /// Has another processor work out the checksum that a step with this content will need.
  public static void prepareFor(Bytes content) {
    ForkJoinPool.commonPool().execute(content::sha256);
  }

  /// Replaces the file, as a step. Call [#catchUp] first.
  public Step write(Bytes next, Step.Cause cause) {
    prepareFor(next);
    try (var file = AtomicFile.stage(rom, staged(), next)) {
      Step step = journal.begin(cause, next.sha256(), Delta.between(content, next), false);
      try {
        file.commit(this::requireUnchanged);
      } catch (UserError e) {
        // A cancelled thread cannot write, and this must be written.
        var _ = Thread.interrupted();
        journal.abandon();
        throw e;
      }
      content = next;
      sha256 = step.sha256();
      try {
        journal.finish();
      } catch (UserError _) {
        // The ROM is written, so this is a success. The next command finishes the step.
      }
      return step;
    }
  }

  /// Other editors do not take turns.
  private void requireUnchanged() {
    if (Files.exists(rom) ? !content.isContentOf(rom) : content.size() > 0) {
      throw new UserError(
              UserError.Kind.CONFLICT, "another program wrote %s just now".formatted(rom))
          .hint("nothing was written; run the command again");
    }
  }

  /// The file as `step` left it. Throws [UserError] rather than return anything else.
  public Bytes contentAfter(Step step) {
    return rebuild(step)
        .orElseThrow(() ->
            new UserError(
                    "the snapshot of step %d is damaged, so it was not restored"
                        .formatted(step.number()))
                .hint("nothing was written; `z3ed history list` shows which steps are damaged"));
  }

  public Bytes contentBefore(Step step) {
    if (step.number() == 0) {
      throw UserError.usage("step 0 is where the history starts, and changed nothing");
    }
    return contentAfter(steps().get(step.number() - 1));
  }

  /// The file on the other side of `step` from `file`, which is quicker than rebuilding it.
  Optional<Bytes> across(Step step, Bytes file) {
    return step.snapshot() ? Optional.empty() : journal.across(step, file);
  }

  /// As [z3ed.api.workspace.RomHistory#retrace].
  public void retrace(String startSha256, int earliest, Consumer<Bytes> each) {
    int first = steps().size() - 1;
    while (first > Math.max(0, earliest) && !steps().get(first).sha256().equals(startSha256)) {
      first--;
    }
    Bytes file = contentAfter(steps().get(first));
    each.accept(file);
    for (Step step : steps().subList(first + 1, steps().size())) {
      file = across(step, file).orElseGet(() -> contentAfter(step));
      each.accept(file);
    }
  }

  /// The steps whose data fails its checksum.
  public Set<Step> damaged() {
    try (var deltas = journal.deltas()) {
      return steps().stream().filter(step -> deltas.of(step).isEmpty()).collect(Collectors.toSet());
    }
  }

  /// Walks to `wanted` from the file itself or from a snapshot, the nearest first, until a walk
  /// arrives with the right checksum. Deltas lead both ways, so damage on one side is no loss.
  private Optional<Bytes> rebuild(Step wanted) {
    Step last = steps().getLast();
    Predicate<Bytes> isRight = file -> file.sha256().equals(wanted.sha256());
    Optional<Bytes> direct = isCaughtUp() ? walk(content, last, wanted) : Optional.empty();
    return direct
        .filter(isRight)
        .or(() ->
            steps().stream()
                .filter(Step::snapshot)
                .sorted(Comparator.comparingInt(step -> Math.abs(step.number() - wanted.number())))
                .flatMap(step -> walk(null, step, wanted).stream())
                .filter(isRight)
                .findFirst());
  }

  /// @param start the file after `from`, or null to take that step's snapshot
  private Optional<Bytes> walk(@Nullable Bytes start, Step from, Step to) {
    try (var deltas = journal.deltas()) {
      byte[] file = start != null ? start.toArray() : delta(from, deltas).apply(new byte[0]);
      List<Step> between =
          steps()
              .subList(
                  Math.min(from.number(), to.number()) + 1,
                  Math.max(from.number(), to.number()) + 1);
      for (Step step : from.number() < to.number() ? between : between.reversed()) {
        if (!step.snapshot()) {
          file = delta(step, deltas).apply(file);
        }
      }
      return Optional.of(Bytes.copyOf(file));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  private static Delta delta(Step step, Deltas deltas) throws IOException {
    return deltas
        .of(step)
        .orElseThrow(() -> new IOException("step " + step.number() + " is damaged"));
  }

  /// The step with this number, or the mark with this name.
  public Step find(String text) {
    if (Numbers.isNumber(text) && !steps().isEmpty()) {
      return steps().get(Numbers.within("the step", Numbers.parse(text), 0, steps().size() - 1));
    }
    return mark(text)
        .orElseThrow(() ->
            UserError.usage("no mark is called '%s'".formatted(text))
                .hint("see `z3ed history list`"));
  }

  public Optional<Step> mark(String name) {
    return steps().reversed().stream()
        .filter(step ->
            step.kind() == Step.Kind.MARK && step.cause().description().equalsIgnoreCase(name))
        .findFirst();
  }
}
