package z3ed.api.command;

import java.util.Locale;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// The type of an option that names a file to write. It is written whole, and only once the command
/// has succeeded. It never replaces a ROM or one of the command's inputs.
@ProviderType
public interface OutputFile {
  /// As the caller gave it, or in a [Sandbox] the name that it is kept under.
  String name();

  void write(Bytes content);

  /// This file, for a picture. Throws [UserError] if its name promises anything else.
  default OutputFile png() {
    if (!name().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw UserError.usage("the picture is a PNG, so its name must end in .png: " + name());
    }
    return this;
  }
}
