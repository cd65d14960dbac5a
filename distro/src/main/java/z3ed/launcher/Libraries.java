package z3ed.launcher;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.jar.JarFile;
import org.osgi.framework.Constants;

/// The libraries that all bundles share. They are on the class path and the framework exports them,
/// since each would add to every start as a bundle.
final class Libraries {
  private Libraries() {}

  /// What the jars in `folder` export, as one header.
  static String exports(Path folder) throws IOException {
    var exports = new StringJoiner(",");
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder)) {
      for (Path file : jars) {
        try (var jar = new JarFile(file.toFile(), false)) {
          exports.add(jar.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE));
        }
      }
    }
    // With one exporter of them all, the resolver need not check that they fit together.
    return exports.toString().replaceAll(";uses:=\"[^\"]*\"", "");
  }
}
