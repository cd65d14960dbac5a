package z3ed.api.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Project;

/// A call made by a person, with the reach of their shell. One process may serve many of them.
@ProviderType
public interface Invocation extends Call {
  Path cwd();

  /// A path as the caller means it: from their folder, or with `~/` from their home.
  Path path(String text);

  Map<String, String> env();

  /// `$YAZE_APP_DATA_DIR`, else `~/.yaze`. What only z3ed reads goes in its `z3ed` folder.
  Path dataDir();

  /// The command as typed, without the options of the whole program.
  String commandLine();

  /// The ROM given with `--rom`.
  Optional<Path> namedRom();

  /// As [#currentRom], but throws [UserError] if there is none.
  Path requireRom();

  /// The project of the working directory. [#project] is another if the ROM lies elsewhere.
  Project projectHere();

  /// This call, turned to another ROM and its project.
  Invocation withRom(Path rom);

  /// This call, with values that win over all others for the settings of those keys.
  Invocation withSettings(Map<String, String> values);

  /// This call, with `folder` as its [#dataDir], for work that must leave no history, proposal or
  /// preference behind. The plugins and the settings in force stay the user's.
  Invocation withScratchData(Path folder);

  /// For a command that is [OwnProcess] and lives long: runs `work` as if it were a new command,
  /// with the plugins, project and ROM as they are now. Services that it takes are good only until
  /// it returns.
  <T> T afresh(Function<Invocation, T> work);

  Streams streams();

  /// This call, with `listener` hearing its warnings in place of the terminal, as a full-screen
  /// command needs. They are text from outside.
  Invocation withWarnings(Consumer<String> listener);

  /// Whether the caller asked for text, and not for JSON or YAML, which must come as one object.
  boolean wantsText();

  /// Whether a person is at a terminal that this command may ask on. The launcher tells, in
  /// `Z3ED_TERMINAL`.
  boolean canAsk();

  /// Asks on the terminal and returns the line typed, or nothing at the end of input.
  Optional<String> ask(String question);

  /// Runs another command for this caller, and returns its result. Its files are written at once.
  Record run(List<String> words);

  /// A result in the format that the caller asked for.
  String render(Record result);

  /// A result as `--format json` gives it.
  String json(Record result);

  /// Starts a working copy of the ROM.
  Sandbox sandbox(boolean mayExpand);
}
