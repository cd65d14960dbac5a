package z3ed.api.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;

/// Keeps a process's bundles in line with the list of plugins on disk. The dispatcher asks between
/// commands, so a change reaches every running z3ed and never one of its commands halfway.
@ProviderType
@SuppliedBy("plugins")
public interface PluginHost {
  /// Whether the bundles are as the list in `dataDir` says. It is quick.
  boolean isCurrent(Path dataDir);

  /// Installs, replaces, stops and starts bundles until they are.
  void catchUp(Path dataDir);

  /// A sentence for each plugin that should be running and is not.
  List<String> problems();

  /// Those among them that may supply a policy, whose rules must not pass unasked: each name, with
  /// why it is not running and what to do.
  Map<String, String> policiesSetAside();
}
