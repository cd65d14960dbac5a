package z3ed.plugins;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Dispatcher;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.Folders;

@Verb("plugin new")
@Command(
    description =
        "Start a plugin of your own, as a copy of a complete one that builds against this z3ed.")
public final class NewPlugin implements Action<NewPlugin.Created> {
  @Parameters(paramLabel = "NAME", description = "The plugin's name, and that of its new folder.")
  Path folder;

  public record Created(String name, String folder) implements Report {
    @Override
    public String text() {
      return """
      Made the plugin '%s'. Next:
        cd %s
        .%smvnw package
        z3ed plugin install .
        z3ed example hello\
      """
          .formatted(name, Text.oneLine(Words.quote(folder)), File.separator);
    }
  }

  @Override
  public Created run(Invocation caller) {
    Host host = caller.service(Host.class);
    Path target = folder.normalize();
    String name = String.valueOf(target.getFileName());
    if (!PluginJar.isName(name) || host.isBuiltIn(name)) {
      throw UserError.usage("a plugin cannot be called '%s'".formatted(name))
          .hint("use letters, digits and hyphens, and no name from `z3ed plugin list`");
    } else if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new UserError("%s is there already, and was left alone".formatted(target));
    }
    Path home = caller.service(Dispatcher.class).home();
    Path template = home.resolve("plugin-template");
    try (Stream<Path> all = Files.walk(template)) {
      var files = new TreeMap<String, Bytes>();
      all.filter(Files::isRegularFile)
          .forEach(file ->
              files.put(template.relativize(file).toString(), Bytes.read(file, Text.LIMIT)));
      files.put("pom.xml", Bytes.utf8(fitted(Text.read(template.resolve("pom.xml")), name, home)));
      Folders.create(target, files);
    } catch (IOException e) {
      throw UserError.cannot("make", target, e);
    }
    var _ = target.resolve("mvnw").toFile().setExecutable(true, false);
    return new Created(
        name,
        (target.startsWith(caller.cwd()) ? caller.cwd().relativize(target) : target).toString());
  }

  private static String fitted(String pom, String name, Path home) {
    String escaped = home.toString().replace("&", "&amp;").replace("<", "&lt;");
    return pom.replace("<artifactId>example</artifactId>", "<artifactId>" + name + "</artifactId>")
        .replace("${project.basedir}/../distro/target/z3ed", escaped);
  }
}
