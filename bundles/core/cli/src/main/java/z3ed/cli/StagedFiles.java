package z3ed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Turn;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.RomFile;

/// The files that a command names. What it writes waits here until it has succeeded, and what it
/// reads includes that.
final class StagedFiles {
  private static final Pattern SAFE_NAME = Pattern.compile("(?!\\.+$)[^\\p{Cntrl}:*?\"<>|]{1,100}");

  /// Null in a sandbox, where nothing reaches the disk.
  private final @Nullable Shell shell;

  private final Map<Path, Bytes> written = new LinkedHashMap<>();
  private final Set<Path> inputs = new HashSet<>();

  /// What each file held when it was read from the disk.
  private final Map<Path, Bytes> found = new HashMap<>();

  private @Nullable Path romOutput;
  private boolean proposing;
  private Function<Path, RomFile> roms = RomFile::read;

  private StagedFiles(@Nullable Shell shell) {
    this.shell = shell;
  }

  static StagedFiles onDisk(Shell shell) {
    return new StagedFiles(shell);
  }

  static StagedFiles confined() {
    return new StagedFiles(null);
  }

  boolean isConfined() {
    return shell == null;
  }

  /// Sets how a ROM is read from the disk.
  void readRomsWith(Function<Path, RomFile> reader) {
    roms = reader;
  }

  /// Lets go of all content, for when the command has ended but its options live on.
  void forget() {
    written.clear();
    found.clear();
    roms = RomFile::read;
  }

  private Path locate(String name) {
    if (shell != null) {
      Path path = shell.where().path(name);
      // A pipe, as in `script run <(…)`, has no real path.
      return Files.exists(path) && !Files.isRegularFile(path) ? path : AtomicFile.resolve(path);
    }
    String last = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    if (!SAFE_NAME.matcher(last).matches()) {
      throw UserError.usage("'%s' is not a name for a file".formatted(name));
    }
    return Path.of(last);
  }

  InputFile input(String name) {
    Path path = locate(name);
    if (!written.containsKey(path)) {
      inputs.add(path);
    }
    return new InputFile() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public Bytes read(int limit) {
        return StagedFiles.this.read(name, path, limit);
      }

      @Override
      public RomFile rom() {
        boolean plain = shell != null && !name.equals("-") && !written.containsKey(path);
        return plain ? roms.apply(path) : InputFile.super.rom();
      }

      @Override
      public void rewrite(Bytes content) {
        if (proposing && inputs.contains(path)) {
          throw UserError.usage("--sandbox cannot propose a change to the file " + name);
        }
        stage(name, path, content);
      }
    };
  }

  private Bytes read(String name, Path path, int limit) {
    Bytes staged = written.get(path);
    if (staged != null) {
      return staged;
    }
    if (shell == null) {
      throw new UserError(
              "the sandbox has no file %s: it sees only those that its own commands wrote"
                  .formatted(path))
          .hint("to read a file of yours, run the command yourself with --sandbox");
    }
    try {
      return name.equals("-")
          ? Bytes.read(shell.terminal().in(), limit, "standard input")
          : found.computeIfAbsent(path, _ -> Bytes.read(path, limit));
    } catch (IOException e) {
      throw UserError.cannot("read", "standard input", e);
    }
  }

  OutputFile output(String name) {
    Path path = locate(name);
    return new OutputFile() {
      @Override
      public String name() {
        return shell == null ? path.toString() : name;
      }

      @Override
      public void write(Bytes content) {
        requireNotInput(path);
        stage(name, path, content);
      }
    };
  }

  /// Takes note of where an edit's ROM is going.
  void heed(EditOptions options) {
    proposing = options.sandbox;
    if (options.output != null) {
      requireNotInput(options.output);
      romOutput = AtomicFile.resolve(options.output);
    }
  }

  private void requireNotInput(Path output) {
    if (shell != null && inputs.contains(locate(output.toString()))) {
      throw UserError.usage(
          "%s is an input of this command, so it was not replaced".formatted(output));
    }
  }

  private void stage(String name, Path path, Bytes content) {
    if (name.equals("-")) {
      throw UserError.usage("this writes a file, not standard output: give it a name");
    }
    if (shell != null) {
      AtomicFile.requireWritable(path);
      if (RomFile.isAt(path) || path.equals(romOutput)) {
        throw RomFile.notReplaced(name);
      }
    }
    written.put(path, content);
  }

  Map<Path, Bytes> written() {
    return written;
  }

  void commit() {
    written.forEach((path, content) -> {
      if (!found.containsKey(path)) {
        AtomicFile.write(path, content);
      } else if (!Turn.at(path, () -> replaceIfAsFound(path, content))) {
        throw new UserError(
                UserError.Kind.CONFLICT,
                "%s changed while this command ran, so it was not written".formatted(path))
            .hint("run the command again");
      }
    });
    // A parser that is kept for the next call still refers to this.
    found.clear();
    written.clear();
  }

  private boolean replaceIfAsFound(Path path, Bytes content) {
    boolean same = Bytes.read(path, Text.LIMIT).equals(found.get(path));
    if (same) {
      AtomicFile.write(path, content);
    }
    return same;
  }
}
