package z3ed.api.command;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;

/// Runs command lines. Its first method has only the JDK's types, so that a launcher outside the
/// framework can call it.
@ProviderType
@SuppliedBy("cli")
public interface Dispatcher {
  /// Runs one command to its end, and returns the exit code. All text is UTF-8.
  int main(
      List<String> args,
      Path cwd,
      Map<String, String> env,
      InputStream in,
      OutputStream out,
      OutputStream err);

  /// The verbs of the commands that are present now, in order.
  List<String> verbs();

  /// The folder that z3ed is installed in.
  Path home();
}
