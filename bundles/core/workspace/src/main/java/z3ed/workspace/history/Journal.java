package z3ed.workspace.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Delta;

/// The two files of one history, which are only ever added to: `steps`, a line for each, and
/// `data`, their deltas.
///
/// A step is written before the ROM is replaced, and its line feed after. So a whole last line with
/// no line feed is a step that may or may not have reached the ROM.
final class Journal {
  private static final String HEADING = "z3ed history 1\n";

  private final Path folder;
  private final StepLines steps;

  /// The length of the finished lines.
  private long length;

  private @Nullable Step unfinished;

  /// Throws [UserError] if it cannot be read.
  Journal(Path folder) {
    this.folder = folder;
    Path file = folder.resolve("steps");
    if (!Files.exists(file) && !Files.exists(folder.resolve("data"))) {
      steps = new StepLines(new byte[0], 0, this::unknown);
      return;
    }
    byte[] text;
    try {
      text = Files.readAllBytes(file);
    } catch (IOException e) {
      throw UserError.cannot("read the history", file, e);
    }
    var heading = new String(text, 0, Math.min(text.length, HEADING.length()), UTF_8);
    if (!heading.equals(HEADING)) {
      throw damaged(
          heading.startsWith("z3ed history ")
              ? "is in a format of a newer z3ed"
              : "is damaged at its start");
    }
    steps = new StepLines(text, HEADING.length(), this::unknown);
    if (steps.isDamaged()) {
      throw damaged("is damaged at step " + steps.size());
    }
    length = steps.end();
    unfinished = steps.unfinished().orElse(null);
  }

  private UserError unknown(int step) {
    return damaged("has step %d in a format that this z3ed does not know".formatted(step));
  }

  private UserError damaged(String how) {
    return new UserError("the history in %s %s".formatted(folder, how))
        .hint("it and the ROM were left alone; move that folder away to start a new history");
  }

  List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  Optional<Step> unfinished() {
    return Optional.ofNullable(unfinished);
  }

  /// Puts a step on the disk, in place of any unfinished one.
  Step begin(Step.Cause cause, String sha256, Delta delta, boolean snapshot) {
    Bytes data = delta.packed();
    var extent = new Step.Extent(endOfData(), data.size(), data.crc32());
    var step =
        new Step(
            steps.size(),
            Instant.now().truncatedTo(ChronoUnit.MICROS),
            sha256,
            extent,
            snapshot,
            cause);
    start();
    write("data", extent.offset(), data, true);
    write("steps", length, Bytes.utf8(StepLines.format(step)), true);
    unfinished = step;
    return step;
  }

  private void start() {
    if (length == 0) {
      AtomicFile.create(folder.resolve("steps"), Bytes.utf8(HEADING));
      length = HEADING.length();
    }
  }

  /// Data that no step names stays too: if `steps` has lost lines, it is all that is left of them.
  private long endOfData() {
    long named = steps.isEmpty() ? 0 : steps.getLast().data().end();
    return Math.max(folder.resolve("data").toFile().length(), named);
  }

  /// All the steps, if the last of them, finished or not, left a file with this checksum.
  List<Step> stepsUpTo(String sha256) {
    if (unfinished != null && unfinished.sha256().equals(sha256)) {
      return Stream.concat(steps.stream(), Stream.of(unfinished)).toList();
    }
    return !steps.isEmpty() && steps.getLast().sha256().equals(sha256) ? steps() : List.of();
  }

  /// Goes on with the steps of `other` up to `sha256` that are not here yet. If the two histories
  /// have gone different ways, all of them follow, starting as another tool's change.
  void continueWith(Journal other, String sha256) {
    List<Step> theirs = other.stepsUpTo(sha256);
    boolean samePast =
        steps.size() < theirs.size()
            && steps.stream()
                .allMatch(step ->
                    step.sha256().equals(theirs.get(step.number()).sha256())
                        && step.kind() == theirs.get(step.number()).kind());
    start();
    long offset = endOfData();
    var data = new ByteArrayOutputStream();
    var added = new ArrayList<Step>();
    for (Step step : theirs.subList(samePast ? steps.size() : 0, theirs.size())) {
      Bytes packed = other.delta(step).map(Delta::packed).orElse(Bytes.EMPTY);
      boolean joins = step.kind() == Step.Kind.START && !steps.isEmpty();
      added.add(
          new Step(
              steps.size() + added.size(),
              step.time(),
              step.sha256(),
              new Step.Extent(offset + data.size(), packed.size(), step.data().crc32()),
              step.snapshot(),
              joins
                  ? new Step.Cause(
                      Step.Kind.EXTERNAL, "replaced by another ROM, whose steps follow")
                  : step.cause().behind(samePast ? 0 : steps.size())));
      data.writeBytes(packed.toArray());
    }
    Bytes lines =
        Bytes.utf8(added.stream().map(step -> StepLines.format(step) + "\n").collect(joining()));
    write("data", offset, Bytes.copyOf(data.toByteArray()), true);
    write("steps", length, lines, true);
    length += lines.size();
    steps.addAll(added);
  }

  /// The unfinished step has reached the ROM. If this write is lost, the ROM itself still tells.
  void finish() {
    Step step = requireNonNull(unfinished);
    long end = length + Bytes.utf8(StepLines.format(step)).size();
    write("steps", end, Bytes.utf8("\n"), false);
    steps.add(step);
    length = end + 1;
    unfinished = null;
  }

  /// The unfinished step never reached the ROM.
  void abandon() {
    write("steps", length, Bytes.EMPTY, true);
    unfinished = null;
  }

  private void write(String name, long position, Bytes content, boolean durable) {
    try {
      AtomicFile.writeAt(folder.resolve(name), position, content, durable);
    } catch (IOException e) {
      throw UserError.cannot("write the history in", folder, e)
          .hint("z3ed makes no edit that it could not undo; `z3ed doctor` checks the data folder");
    }
  }

  /// Nothing if the step's data is damaged or missing.
  Optional<Delta> delta(Step step) {
    try (var deltas = deltas()) {
      return deltas.of(step);
    }
  }

  /// For reading many.
  Deltas deltas() {
    return new Deltas(folder.resolve("data"));
  }

  /// The file on the other side of `step`, from the one on either side.
  Optional<Bytes> across(Step step, Bytes file) {
    try {
      Optional<Delta> delta = delta(step);
      return delta.isEmpty()
          ? Optional.empty()
          : Optional.of(Bytes.copyOf(delta.get().apply(file.toArray())));
    } catch (IOException _) {
      return Optional.empty();
    }
  }
}
