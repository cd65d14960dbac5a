package z3ed.plugins;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.PolicyFile;

@Verb("plugin install")
@OwnProcess
@Command(
    description =
        "Install a plugin, or upgrade the one of its name. If it does not work, nothing changes.")
public final class Install implements Action<Changed> {
  @Parameters(
      paramLabel = "SOURCE",
      description =
          "A jar, a folder in which one has been built, a policy file for the project, or an https URL.")
  String from;

  @Option(
      names = "--sha256",
      paramLabel = "HEX",
      description = "Refuse a jar with any other checksum.")
  @Nullable String pinned;

  @Override
  public Changed run(Invocation caller) {
    // The trial would pass over a mistyped ROM in silence.
    caller.namedRom().ifPresent(_ -> caller.romFile());
    Source source = Source.fetch(from, caller);
    String sha256 = source.content().sha256();
    if (pinned != null && !pinned.strip().equalsIgnoreCase(sha256)) {
      throw new UserError(
          "%s has the SHA-256 %s, not %s, so none of it was run"
              .formatted(source.origin(), sha256, pinned));
    }
    if (PolicyFile.isName(source.fileName())) {
      return new PolicyPlugins(caller).install(source);
    }
    Host host = caller.service(Host.class);
    Path jar = PluginList.jarIn(caller.dataDir(), sha256);
    Path staged = AtomicFile.beside(jar, ProcessHandle.current().pid() + ".jar");
    try {
      AtomicFile.create(staged, source.content());
      PluginJar identity = PluginJar.prepare(staged, source);
      if (host.isBuiltIn(identity.name())) {
        throw new UserError(
            "the name '%s' is taken by a built-in bundle".formatted(identity.name()));
      }
      var plugin =
          new PluginList.Installed(
              identity.name(), identity.version(), sha256, source.origin(), true, false, false);
      PluginList list =
          Trial.change(
              caller,
              plugin.name(),
              before -> {
                if (before.uses(sha256)
                    && before
                        .find(plugin.name())
                        .filter(old -> old.sha256().equals(sha256))
                        .isEmpty()) {
                  throw new UserError("this jar is installed already, under another name");
                }
                try {
                  AtomicFile.move(staged, jar);
                } catch (IOException e) {
                  throw UserError.cannot("write", jar, e);
                }
                return before.with(plugin);
              });
      return new Changed(
          Plugin.named(plugin.name(), host, list),
          "Installed. A plugin runs with your rights: it can read and change whatever you can.",
          Plugin.all(host, list));
    } finally {
      var _ = staged.toFile().delete();
    }
  }
}
