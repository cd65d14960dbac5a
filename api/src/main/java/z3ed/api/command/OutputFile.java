package z3ed.api.command;

import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;

/// The type of an option that names a file to write. It is written whole, and only once the command
/// has succeeded. It never replaces a ROM or one of the command's inputs.
@ProviderType
public interface OutputFile {
  /// As the caller gave it, or in a [Sandbox] the name that it is kept under.
  String name();

  void write(Bytes content);
}
