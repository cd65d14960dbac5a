package z3ed.api.command;

import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.workspace.RomFile;

/// The type of an option that names a file to read. The dispatcher decides what the name means: a
/// path from the caller's folder, standard input for `-`, or a file of a [Sandbox].
@ProviderType
public interface InputFile {
  /// As the caller gave it.
  String name();

  /// Throws [UserError] if it cannot be read, or holds more than `limit` bytes.
  Bytes read(int limit);

  /// Replaces the file on purpose, once the command has succeeded.
  void rewrite(Bytes content);

  default String text() {
    return Text.decode(read(Text.LIMIT), name());
  }

  default RomFile rom() {
    return RomFile.parse(read(RomFile.LIMIT), name());
  }
}
