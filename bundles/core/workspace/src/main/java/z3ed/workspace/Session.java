package z3ed.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Transaction;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Turn;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.workspace.history.Accepted;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Stacks;
import z3ed.workspace.history.Step;
import z3ed.workspace.image.Codecs;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.HackManifest;
import z3ed.workspace.space.SpaceRules;

/// One command's dealings with one ROM's file: lock and read, then policies, history and the atomic
/// replace.
public final class Session {
  private final Invocation caller;
  private final Codecs codecs;
  private final Path path;
  private final Bytes content;
  private @Nullable History history;
  private boolean goingBack;
  private List<String> broughtBack = List.of();

  private Session(Invocation caller, Codecs codecs, Path path) {
    this.caller = caller;
    this.codecs = codecs;
    this.path = path;
    Bytes read = Files.exists(path) ? codecs.content(path) : Bytes.EMPTY;
    // Content that is known already has its checksum worked out too.
    content = read.size() % RomBytes.BANK == 0 ? codecs.open(RomBytes.of(read)).bytes() : read;
  }

  /// Runs `work` on the caller's ROM, in its [Turn] if `locked`. Reading needs no turn, because the
  /// file is only ever replaced whole.
  static <T> T run(Invocation caller, boolean locked, Function<Session, T> work) {
    Path path = AtomicFile.resolve(caller.requireRom());
    Supplier<T> run =
        () ->
            work.apply(
                new Session(caller, caller.service(RomWorkspace.class).codecs(caller), path));
    return locked ? Turn.at(path, run) : run.get();
  }

  /// Runs `work` with the history brought up to date. The file may be damaged or gone by now: that
  /// is when its history is needed most. Nothing, if there is no history.
  public static <T> Optional<T> withHistory(Invocation caller, Function<Session, T> work) {
    Path path = AtomicFile.resolve(caller.requireRom());
    if (!History.exists(caller.dataDir(), path)) {
      var _ = caller.romFile();
      return Optional.empty();
    }
    return Optional.of(
        run(
            caller,
            true,
            session -> work.apply(Files.exists(path) ? session.caughtUp() : session)));
  }

  /// As [#withHistory], starting a history if there is none.
  public static <T> T startingHistory(Invocation caller, Function<Session, T> work) {
    var _ = caller.romFile();
    return run(caller, true, session -> work.apply(session.caughtUp()));
  }

  public History history() {
    if (history == null) {
      history = new History(caller.dataDir(), path, content);
    }
    return history;
  }

  private Session caughtUp() {
    history().catchUp(diff(Names.NONE), caller::warn);
    return this;
  }

  /// Compares two files by meaning.
  BiFunction<Bytes, Bytes, List<Change>> diff(Names names) {
    return (before, after) -> compare(lenient(before), lenient(after)).changes(names);
  }

  /// Throws [UserError] if the file is no ROM.
  RomFile rom() {
    return Files.exists(path) ? RomFile.parse(content, path) : RomFile.read(path);
  }

  /// Runs `change` as a transaction, and delivers the result.
  public Outcome edit(EditOptions options, Step.Cause cause, Consumer<Transaction> change) {
    if (options.inPlace()) {
      History.prepareFor(content);
    }
    RomFile before = rom();
    var rules =
        new SpaceRules(
            !options.noExpand, options.force, HackManifest.fenced(path, caller.project()));
    var copy = new WorkingCopy(codecs.open(before.bytes()), rules, caller.names());
    if (options.inPlace()) {
      copy.whenEncoded(History::prepareFor);
    }
    change.accept(copy);

    Comparison result = copy.finished();
    return deliver(
        options,
        cause,
        before,
        before.with(result.after().bytes()),
        result,
        copy.settled(),
        copy.notes());
  }

  /// Delivers exactly `target`, checksum and copier header included.
  public Outcome replace(EditOptions options, Step.Cause cause, Bytes target) {
    RomFile before = lenient(content);
    RomFile after = lenient(target);
    SpaceRules.checkGrowth(!options.noExpand, before.bytes(), after.bytes());
    Path output = options.brief && !options.dryRun ? options.output : null;
    if (output != null && !new Policies(caller, output).exist()) {
      options.check();
      caller.checkCancelled();
      List<String> notes = writeCopy(output, after, cause).stream().toList();
      int size = after.bytes().size();
      boolean grew = size > before.bytes().size();
      return new Outcome(
          List.of(),
          0,
          List.of(),
          size,
          grew,
          List.of(),
          notes,
          false,
          null,
          null,
          output.toString());
    }
    return deliver(options, cause, before, after, compare(before, after), List.of(), List.of());
  }

  /// The cause of a write that makes the changes from the state after step `from` to that after
  /// `to`. The policies take it for each proposal that this brings back, as they took its
  /// accepting.
  public Step.Cause bringBack(Step.Kind kind, String description, int from, int to) {
    List<Step> steps = history().steps();
    // Another tool may have dropped one that the history takes to be there.
    Stream<String> again =
        Stacks.gained(steps, from, to).stream()
            .flatMap(step -> Stream.ofNullable(step.cause().proposalId()));
    broughtBack =
        Stream.concat(new Accepted(steps).gained(from, to).stream(), again).distinct().toList();
    return new Step.Cause(kind, description, broughtBack.isEmpty() ? null : broughtBack.getLast());
  }

  /// As [#replace], for a state that the ROM has come through. Whatever the rules are by now, a
  /// user can go back, so no policy is asked unless that brings back a proposal.
  public Outcome goBack(EditOptions options, Step.Cause cause, Bytes target) {
    goingBack = broughtBack.isEmpty();
    return replace(options, cause, target);
  }

  private Outcome deliver(
      EditOptions options,
      Step.Cause cause,
      RomFile before,
      RomFile after,
      Comparison comparison,
      List<Conflict> settled,
      List<String> notes) {
    options.check();
    List<Change> changes = comparison.changes(caller.names());
    boolean changed = !after.equals(before);
    // A proposal that only wrote files is accepted too.
    if (!goingBack && (changed || cause.proposalId() != null)) {
      notes =
          Stream.concat(notes.stream(), admit(options, cause, before, after, changes).stream())
              .toList();
    }
    caller.checkCancelled();
    Integer step = null;
    String proposalId = null;
    Path output = options.dryRun ? null : options.output;
    if (output != null) {
      notes = Stream.concat(notes.stream(), writeCopy(output, after, cause).stream()).toList();
    } else if (changed && options.inPlace()) {
      step = write(after.whole(), cause).number();
    } else if (changed && !options.dryRun) {
      var work =
          new Proposals.Work(
              cause.description(),
              null,
              List.of(caller.commandLine()),
              List.of("Command: " + caller.commandLine()),
              notes,
              before,
              after.bytes(),
              new TreeMap<>());
      proposalId = caller.service(Proposals.class).create(caller, work).id();
    }
    Ranges differing = comparison.differing();
    int size = after.bytes().size();
    return new Outcome(
        changes,
        differing.size(),
        differing.runs(),
        size,
        size > before.bytes().size(),
        settled,
        notes,
        options.dryRun,
        step,
        proposalId,
        output == null ? null : output.toString());
  }

  private List<String> admit(
      EditOptions options, Step.Cause cause, RomFile before, RomFile after, List<Change> changes) {
    var policies = new Policies(caller, options.output);
    if (!policies.exist()) {
      return List.of();
    }
    List<String> proposals =
        Stream.concat(broughtBack.stream(), Stream.ofNullable(cause.proposalId()))
            .distinct()
            .toList();
    return policies.admit(
        policies.candidate(before.bytes(), after.bytes(), changes, proposals), options);
  }

  private Step write(Bytes next, Step.Cause cause) {
    AtomicFile.requireWritable(path);
    return caughtUp().history().write(next, cause);
  }

  private Optional<String> writeCopy(Path output, RomFile rom, Step.Cause cause) {
    if (AtomicFile.resolve(output).equals(path)) {
      throw UserError.usage("--output names the ROM itself")
          .hint("leave out --output to edit the ROM in place");
    }
    Path base = caller.project().base().orElse(null);
    if (base != null && AtomicFile.resolve(base).equals(AtomicFile.resolve(output))) {
      throw UserError.usage(
          "%s is the project's clean base, so it was not replaced".formatted(output));
    }
    return save(
        caller,
        output,
        rom,
        "copy of %s after: %s".formatted(path.getFileName(), cause.description()));
  }

  /// Writes a whole ROM to another file. Whatever that held before is kept in its history.
  static Optional<String> save(Invocation caller, Path file, RomFile rom, String description) {
    AtomicFile.requireWritable(AtomicFile.resolve(file));
    return run(
        caller.withRom(file),
        true,
        target -> {
          if (target.content.size() == 0) {
            AtomicFile.write(target.path, rom.whole());
          } else if (!target.content.equals(rom.whole())) {
            target.write(rom.whole(), new Step.Cause(Step.Kind.EDIT, description));
            return Optional.of(
                "This replaces what %s held; `z3ed history undo --rom %s` brings that back."
                    .formatted(file.getFileName(), Words.quote(target.path.toString())));
          }
          return Optional.empty();
        });
  }

  private Comparison compare(RomFile before, RomFile after) {
    return Comparison.lenient(codecs.open(before.bytes()), codecs.open(after.bytes()));
  }

  /// What is no longer a ROM is still bytes that can be compared and replaced.
  public static RomFile lenient(Bytes file) {
    return RomFile.recognise(file).orElseGet(() -> new RomFile(Bytes.EMPTY, RomBytes.of(file)));
  }
}
