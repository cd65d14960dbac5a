package z3ed.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import z3ed.api.harness.HarnessTransport;

/// The only folder whose files a client may name.
public record AllowedFolder(Path folder) {
  /// The file that `name` means, from the folder. Throws [UserError] if it lies outside, by a link
  /// or otherwise.
  public Path resolve(String name) {
    try {
      Path file = folder.resolve(name).normalize();
      Path existing = file;
      while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
        existing = requireNonNull(existing.getParent());
      }
      Path real = existing.toRealPath().resolve(existing.relativize(file));
      if (real.startsWith(folder.toRealPath())) {
        return real;
      }
    } catch (IOException | InvalidPathException _) {
      // A link that leads nowhere may come to lead anywhere.
    }
    throw HarnessTransport.Refusal.PERMISSION_DENIED
        .because("%s is outside the allowed folder, %s".formatted(name, folder))
        .hint("`z3ed gui --harness-folder DIR` allows another");
  }
}
