package z3ed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.RomFile;

/// The files that a command names. What it writes waits here until it has succeeded, and what it
/// reads includes that.
final class StagedFiles {
  private static final Pattern SAFE_NAME = Pattern.compile("(?!\\.+$)[^\\p{Cntrl}:*?\"<>|]{1,100}");

  /// Null in a sandbox, where nothing reaches the disk.
  private final @Nullable Shell shell;

  private final Map<Path, Bytes> written = new LinkedHashMap<>();
  private final Set<Path> inputs = new HashSet<>();

  private StagedFiles(@Nullable Shell shell) {
    this.shell = shell;
  }

  static StagedFiles onDisk(Shell shell) {
    return new StagedFiles(shell);
  }

  static StagedFiles confined() {
    return new StagedFiles(null);
  }

  private Path locate(String name) {
    if (shell != null) {
      Path path = shell.path(name);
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
        return plain ? RomFile.read(path) : InputFile.super.rom();
      }

      @Override
      public void rewrite(Bytes content) {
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
          : Bytes.read(path, limit);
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

  void requireNotInput(Path output) {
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
      if (isRom(path)) {
        throw UserError.usage("%s is a ROM, so it was not replaced".formatted(name))
            .hint("choose another name");
      }
    }
    written.put(path, content);
  }

  private static boolean isRom(Path path) {
    return Files.exists(path)
        && path.toFile().length() <= RomFile.LIMIT
        && RomFile.recognise(RomFile.content(path)).isPresent();
  }

  Map<Path, Bytes> written() {
    return written;
  }

  void commit() {
    written.forEach(AtomicFile::write);
  }
}
