package z3ed.api.command;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;

/// A working copy of a ROM for a caller that is not trusted. Only queries and edits run in it, and
/// nothing in it reaches the disk. A path stands for the sandbox's own file of that name.
@ProviderType
public interface Sandbox {
  /// Throws [UserError] unless `words` are a well-formed query or edit. It needs no ROM.
  void check(List<String> words);

  /// Runs a query, or runs and encodes an edit, which has no answer. A command that throws leaves
  /// the ROM as it was.
  Optional<Record> run(List<String> words);

  /// The ROM as the commands so far have left it.
  RomBytes result();

  /// What the edits had to say beyond their changes, such as that the ROM grew.
  List<String> notes();

  /// The files that they wrote, by name.
  SortedMap<String, Bytes> files();
}
