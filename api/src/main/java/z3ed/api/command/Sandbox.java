package z3ed.api.command;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.workspace.RomFile;

/// A working copy of a ROM for a caller that is not trusted. Only queries and edits run in it, and
/// nothing in it reaches the disk. A path stands for the sandbox's own file of that name.
@ProviderType
public interface Sandbox {
  /// The queries and edits, in order.
  List<String> verbs();

  /// Whether one of them is z3ed's own, and not a plugin's.
  boolean isBuiltIn(String verb);

  /// Throws [UserError] unless `verb` is one of them.
  Declaration declaration(String verb);

  /// Throws [UserError] unless `words` are a well-formed query or edit. It needs no ROM.
  void check(List<String> words);

  /// Runs a query, or runs and encodes an edit. A command that throws leaves everything as it was.
  default Ran run(List<String> words) {
    return run(words, () -> {});
  }

  /// As [#run(List)], but `gate` is run once the words are found right, and may throw to stop it.
  Ran run(List<String> words, Runnable gate);

  State state();

  /// Goes back to an earlier state, or on from another sandbox's.
  void restore(State state);

  /// What a command had to say.
  ///
  /// @param answer a query's; an edit has none
  record Ran(@Nullable Record answer, List<String> notes, List<String> warnings) {}

  /// All that a sandbox holds.
  ///
  /// @param base the ROM that it started from
  /// @param notes what the edits had to say beyond their changes, such as that the ROM grew
  /// @param files what the commands wrote, by name
  record State(RomFile base, RomBytes result, List<String> notes, SortedMap<String, Bytes> files) {
    public boolean isUntouched() {
      return result.equals(base.bytes()) && files.isEmpty();
    }
  }
}
