package z3ed.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Names;
import z3ed.api.RomBytes;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Turn;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;
import z3ed.workspace.history.History;
import z3ed.workspace.history.Step;
import z3ed.workspace.image.Codecs;
import z3ed.workspace.image.Image;
import z3ed.workspace.merge.Comparison;

/// One command's hold on a ROM's file: its turn, its content and its history.
public final class Session {
  private final Invocation caller;
  private final Codecs codecs;
  private final Path path;
  private final Bytes content;
  private @Nullable History history;

  private Session(Invocation caller, Codecs codecs, Path path) {
    this.caller = caller;
    this.codecs = codecs;
    this.path = path;
    Bytes read = Files.exists(path) ? codecs.content(path) : Bytes.EMPTY;
    // Content that is known already has its checksum worked out too.
    content = read.size() % RomBytes.BANK == 0 ? codecs.open(RomBytes.of(read)).bytes() : read;
  }

  /// Runs `work` on the caller's ROM, in its [Turn] if `locked`. Reading needs no turn, because the
  /// file is only ever replaced whole. Nor does a ROM whose folder is gone, which nobody can write.
  static <T> T run(Invocation caller, boolean locked, Function<Session, T> work) {
    Path path = AtomicFile.resolve(caller.requireRom());
    Supplier<T> run =
        () ->
            work.apply(
                new Session(caller, caller.service(RomWorkspace.class).codecs(caller), path));
    return locked && !Files.notExists(AtomicFile.folderOf(path)) ? Turn.at(path, run) : run.get();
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

  Invocation caller() {
    return caller;
  }

  /// With links followed.
  Path path() {
    return path;
  }

  /// As it was when the session began, and empty if the file is gone.
  Bytes content() {
    return content;
  }

  Image open(RomFile rom) {
    return codecs.open(rom.bytes());
  }

  Comparison compare(RomFile before, RomFile after) {
    return Comparison.lenient(open(before), open(after));
  }

  /// Replaces the file, as a step of its history.
  Step write(RomFile next, Step.Cause cause) {
    AtomicFile.requireWritable(path);
    return caughtUp().history().write(next.whole(), cause);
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
            target.write(rom, new Step.Cause(Step.Kind.EDIT, description));
            return Optional.of(
                "This replaces what %s held; `z3ed history undo --rom %s` brings that back."
                    .formatted(file.getFileName(), Words.quote(target.path.toString())));
          }
          return Optional.empty();
        });
  }

  /// What is no longer a ROM is still bytes that can be compared and replaced.
  public static RomFile lenient(Bytes file) {
    return RomFile.recognise(file).orElseGet(() -> new RomFile(Bytes.EMPTY, RomBytes.of(file)));
  }
}
