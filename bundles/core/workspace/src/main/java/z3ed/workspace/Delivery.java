package z3ed.workspace;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Ranges;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Transaction;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Step;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.HackManifest;
import z3ed.workspace.space.SpaceRules;

/// One write's way out: past the policies, and then into the ROM, a copy or a proposal, as the
/// options say.
public final class Delivery {
  private final Session session;
  private final Invocation caller;
  private final EditOptions options;
  private final Step.Cause cause;

  /// What is to be written, and what there is to say of it.
  private record Result(
      RomFile before,
      RomFile after,
      List<Change> changes,
      Ranges differing,
      List<Conflict> settled,
      List<String> notes) {}

  public Delivery(Session session, EditOptions options, Step.Cause cause) {
    options.check();
    this.session = session;
    this.caller = session.caller();
    this.options = options;
    this.cause = cause;
  }

  /// Runs `change` as a transaction, and delivers the result.
  public Outcome edit(Consumer<Transaction> change) {
    if (options.inPlace()) {
      History.prepareFor(session.content());
    }
    RomFile before = session.rom();
    Ranges fenced = HackManifest.fenced(session.path(), caller.project());
    var rules = new SpaceRules(!options.noExpand, options.force, fenced);
    var copy = new WorkingCopy(session.open(before), rules, caller.names());
    if (options.inPlace()) {
      copy.encoder().whenEncoded(History::prepareFor);
    }
    change.accept(copy);
    Comparison done = copy.finished();
    var result =
        new Result(
            before,
            new RomFile(
                requireNonNullElse(options.copierHeader, before.copierHeader()),
                done.after().bytes()),
            done.changes(caller.names()),
            done.differing(),
            copy.settled(),
            copy.notes());
    return deliver(result, admit(result));
  }

  /// Delivers exactly `target`, checksum and copier header included.
  public Outcome replace(Bytes target) {
    Result result = exactly(target);
    return deliver(result, admit(result));
  }

  /// As [#replace], for a state that the ROM has come through. Whatever the rules are by now, a
  /// user can go back, so no policy is asked unless that brings back a proposal.
  public Outcome goBack(Bytes target) {
    if (!cause.proposalIds().isEmpty()) {
      return replace(target);
    }
    Result result = exactly(target);
    spareCleanBase(result);
    return deliver(result, List.of());
  }

  private Result exactly(Bytes target) {
    RomFile before = Session.lenient(session.content());
    RomFile after = Session.lenient(target);
    SpaceRules.checkGrowth(!options.noExpand, before.bytes(), after.bytes());
    if (options.brief && output() != null && !new Policies(caller, options.output).exist()) {
      return new Result(before, after, List.of(), Ranges.NONE, List.of(), List.of());
    }
    return compared(before, after);
  }

  private Result compared(RomFile before, RomFile after) {
    Comparison comparison = session.compare(before, after);
    List<Change> changes = comparison.changes(caller.names());
    return new Result(before, after, changes, comparison.differing(), List.of(), List.of());
  }

  /// Throws [UserError] unless it may be written, and returns the policies' notes.
  private List<String> admit(Result result) {
    spareCleanBase(result);
    var policies = new Policies(caller, options.output);
    if (!policies.exist()) {
      return List.of();
    }
    Result judged = replacedRom().map(rom -> compared(rom, result.after)).orElse(result);
    // A proposal that only wrote files is accepted too.
    if (judged.after.equals(judged.before) && cause.proposalIds().isEmpty()) {
      return List.of();
    }
    return policies.admit(
        policies.candidate(
            judged.before.bytes(), judged.after.bytes(), judged.changes, cause.proposalIds()),
        options);
  }

  /// What `--output` holds now, if it names a project's ROM and not some scratch copy.
  private Optional<RomFile> replacedRom() {
    return Optional.ofNullable(options.output)
        .map(AtomicFile::resolve)
        .filter(Files::isRegularFile)
        .filter(file ->
            caller.withRom(file).project().rom().map(AtomicFile::resolve).equals(Optional.of(file)))
        .map(file -> Session.lenient(RomFile.content(file)));
  }

  private Outcome deliver(Result result, List<String> policyNotes) {
    caller.checkCancelled();
    var notes = new ArrayList<>(result.notes);
    notes.addAll(policyNotes);
    boolean changed = !result.after.equals(result.before);
    Path output = output();
    Integer step = null;
    String proposalId = null;
    if (output != null) {
      writeCopy(output, result.after).ifPresent(notes::add);
    } else if (changed && options.inPlace()) {
      step = session.write(result.after, cause).number();
    } else if (changed && !options.dryRun) {
      proposalId = propose(result, notes);
    }
    int size = result.after.bytes().size();
    return new Outcome(
        result.changes,
        result.differing.size(),
        result.differing.runs(),
        size,
        size > result.before.bytes().size(),
        result.settled,
        List.copyOf(notes),
        options.dryRun,
        step,
        proposalId,
        output == null ? null : output.toString());
  }

  private @Nullable Path output() {
    return options.dryRun ? null : options.output;
  }

  private Optional<String> writeCopy(Path output, RomFile rom) {
    if (AtomicFile.resolve(output).equals(session.path())) {
      throw UserError.usage("--output names the ROM itself")
          .hint("leave out --output to edit the ROM in place");
    }
    String description =
        "copy of %s after: %s".formatted(session.path().getFileName(), cause.description());
    return Session.save(caller, output, rom, description);
  }

  private void spareCleanBase(Result result) {
    if (options.output != null && spoilsBase(AtomicFile.resolve(options.output), result)) {
      throw UserError.usage(
          "%s is the project's clean base, so it was not replaced".formatted(options.output));
    }
    if (options.inPlace()
        && !result.after.equals(result.before)
        && spoilsBase(session.path(), result)) {
      throw UserError.usage(
              "%s is the project's clean base, so it was not changed"
                  .formatted(caller.requireRom()))
          .hint("without --rom and Z3ED_ROM, commands edit the project's working copy")
          .hint("--output FILE writes the result to another file");
    }
  }

  /// The base mostly lies outside its project, so the projects of the ROM and of the working
  /// directory are asked too.
  private boolean spoilsBase(Path file, Result result) {
    return Stream.of(caller.withRom(file).project(), caller.project(), caller.projectHere())
        .distinct()
        .anyMatch(project -> project.isSpoiltBy(file, result.after.bytes()));
  }

  private String propose(Result result, List<String> notes) {
    var work =
        new Proposals.Work(
            cause.description(),
            null,
            List.of(caller.commandLine()),
            List.of("Command: " + caller.commandLine()),
            notes,
            result.before,
            result.after.bytes(),
            new TreeMap<>());
    return caller.service(Proposals.class).create(caller, work).id();
  }
}
