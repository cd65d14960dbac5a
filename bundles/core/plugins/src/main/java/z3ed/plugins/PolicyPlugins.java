package z3ed.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.PolicyFile;
import z3ed.api.workspace.Rulebook;

/// Policy files, which are a project's plugins. They go by their file's name, and are read anew by
/// every command, so nothing is loaded or listed on disk for them.
record PolicyPlugins(Invocation caller) {
  private static final String VERSION = "1.0";

  /// All plugins, these last.
  List<Plugin> withTheOthers() {
    var all =
        new ArrayList<>(Plugin.all(caller.service(Host.class), PluginList.read(caller.dataDir())));
    PolicyFile.all(caller).forEach(file -> all.add(describe(file, false)));
    return all;
  }

  /// By its path, its name, or if no other plugin is called so, its name without the ending.
  Optional<PolicyFile> find(String name) {
    boolean taken =
        caller.service(Host.class).isBuiltIn(name)
            || PluginList.read(caller.dataDir()).find(name).isPresent();
    List<PolicyFile> found =
        PolicyFile.all(caller).stream()
            .filter(file ->
                file.path().normalize().equals(caller.path(name).normalize())
                    || (!taken
                        && file.name().matches("(?i)" + Pattern.quote(name) + "(\\.ya?ml)?")))
            .toList();
    if (found.size() > 1) {
      var error =
          UserError.usage("several policy files are called '%s', so give the path".formatted(name));
      found.forEach(file -> error.hint(file.path().toString()));
      throw error;
    }
    return found.stream().findFirst();
  }

  Plugin describe(PolicyFile file, boolean fully) {
    Rulebook.Contents contents =
        caller.services(Rulebook.class).stream()
            .findFirst()
            .map(rulebook -> rulebook.read(file, file::content, caller))
            .orElseGet(() ->
                new Rulebook.Contents(
                    true, List.of(), List.of("the plugin 'policy' is not running")));
    String problem = contents.mistakes().isEmpty() ? null : contents.mistakes().getFirst();
    return new Plugin(
        file.name(),
        VERSION,
        problem != null
            ? Plugin.State.FAILED
            : contents.enabled() ? Plugin.State.ACTIVE : Plugin.State.DISABLED,
        false,
        null,
        file.path().toString(),
        problem,
        fully
            ? contents.policies().stream().map(name -> new Contribution("policy", name)).toList()
            : null);
  }

  Changed install(Source source) {
    if (source.content().size() > PolicyFile.LIMIT) {
      throw new UserError(
          "%s is over the limit of %s for a policy file"
              .formatted(source.origin(), Numbers.size(PolicyFile.LIMIT)));
    }
    Project project = caller.project();
    List<String> mistakes =
        caller
            .service(Rulebook.class)
            .read(
                new PolicyFile(Path.of(source.fileName()), project, false), source::content, caller)
            .mistakes();
    if (!mistakes.isEmpty()) {
      var error = new UserError(mistakes.getFirst());
      mistakes.stream().skip(1).forEach(error::hint);
      throw error.hint("it was not installed");
    }
    Path folder = AtomicFile.folderOf(project.fileToWrite(PolicyFile.FOLDER + "/any"));
    var file = new PolicyFile(folder.resolve(source.fileName()), project, false);
    String kept = "";
    if (Files.exists(file.path(), LinkOption.NOFOLLOW_LINKS)
        && !source.content().equals(file.content())) {
      Path old = unusedNameBeside(file);
      AtomicFile.create(old, file.content());
      kept = " What it replaces is kept as %s.".formatted(old.getFileName());
    }
    AtomicFile.write(file.path(), source.content());
    return new Changed(describe(file, true), "Installed in the project." + kept, withTheOthers());
  }

  /// It may be the only copy, so it is renamed and not deleted.
  Changed remove(PolicyFile file) {
    if (!file.global()) {
      var _ = file.project().own(AtomicFile.folderOf(file.path()));
    }
    Path old = unusedNameBeside(file);
    try {
      Files.move(file.path(), old);
    } catch (IOException e) {
      throw UserError.cannot("remove", file.path(), e);
    }
    var gone =
        new Plugin(
            file.name(),
            VERSION,
            Plugin.State.REMOVED,
            false,
            null,
            file.path().toString(),
            null,
            null);
    return new Changed(
        gone, "Removed %s. Its text is kept as %s.".formatted(file.name(), old), withTheOthers());
  }

  private static Path unusedNameBeside(PolicyFile file) {
    for (int n = 1; ; n++) {
      Path old = file.path().resolveSibling(file.name() + ".old" + (n > 1 ? n : ""));
      if (!Files.exists(old, LinkOption.NOFOLLOW_LINKS)) {
        return old;
      }
    }
  }
}
