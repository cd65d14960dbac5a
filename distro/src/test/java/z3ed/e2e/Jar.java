package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import z3ed.api.Bytes;
import z3ed.api.command.CommandHandler;
import z3ed.api.store.AtomicFile;

/// A plugin's jar, compiled against the distribution as its author would.
final class Jar {
  private static final String IMPORTS =
      """
      import java.util.*; import picocli.CommandLine.*; import z3ed.api.*; import z3ed.api.ai.*; import z3ed.api.command.*;
      import z3ed.api.harness.*; import z3ed.api.rom.*; import z3ed.api.rom.Key; import z3ed.api.Range; import z3ed.api.workspace.*;
      """;

  private final Map<String, String> sources = new TreeMap<>();
  private final Map<String, Bytes> entries = new TreeMap<>();
  private final StringBuilder manifest = new StringBuilder("Manifest-Version: 1.0\n");
  private final Set<String> leftOut = new HashSet<>();

  /// A plain jar, whose classes are in the package `plugin`.
  Jar(String name, String version) {
    header("Implementation-Title: " + name).header("Implementation-Version: " + version);
  }

  /// An OSGi bundle.
  static Jar bundle(String name, String imports) {
    return new Jar(name, "1")
        .header("Bundle-ManifestVersion: 2")
        .header("Bundle-SymbolicName: " + name)
        .header("Bundle-Version: 1.0.0")
        .header("Import-Package: " + imports);
  }

  Jar header(String line) {
    manifest.append(line).append('\n');
    return this;
  }

  Jar source(String className, String code) {
    sources.put(
        className,
        "package " + className.substring(0, className.lastIndexOf('.')) + "; " + IMPORTS + code);
    return this;
  }

  Jar file(String name, String text) {
    entries.merge(name, Bytes.utf8(text), Bytes::concat);
    return this;
  }

  /// Compiles against a class, and does not ship it.
  Jar without(String className) {
    leftOut.add(className.replace('.', '/') + ".class");
    return this;
  }

  Jar service(Class<?> type, String simpleName, String code) {
    return source("plugin." + simpleName, code)
        .file("META-INF/services/" + type.getName(), "plugin." + simpleName + "\n");
  }

  /// An action whose text is what `body` returns. It may use `caller`.
  Jar command(String verb, String body) {
    String name = "C" + sources.size();
    return service(
        CommandHandler.class,
        name,
        """
        @Verb("%s") @Command(description = "A test's command.") public class %s implements Action<%2$s.Said> {
          @Parameters List<String> words = List.of();
          public record Said(String text) implements Report {}
          public Said run(Invocation caller) { try { return new Said(body(caller)); } catch (UserError e) { throw e; } catch (Exception e) { throw new RuntimeException(e); } }
          String body(Invocation caller) throws Exception { %s }
        }\
        """
            .formatted(verb, name, body));
  }

  Path writeTo(Path file) {
    try {
      Path work = Files.createTempDirectory(file.getParent().getParent(), "javac");
      var arguments =
          new ArrayList<>(
              List.of(
                  "-d",
                  work.toString(),
                  "-proc:none",
                  "-cp",
                  System.getProperty("java.class.path")));
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Path path = work.resolve(source.getKey().replace('.', '/') + ".java");
        AtomicFile.create(path, Bytes.utf8(source.getValue()));
        arguments.add(path.toString());
      }
      assertThat(
              sources.isEmpty()
                  || ToolProvider.getSystemJavaCompiler()
                          .run(null, null, null, arguments.toArray(String[]::new))
                      == 0)
          .isTrue();
      var all = new LinkedHashMap<>(Map.of(JarFile.MANIFEST_NAME, Bytes.utf8(manifest.toString())));
      all.putAll(entries);
      Tree.files(work).stream()
          .filter(path -> path.toString().endsWith(".class"))
          .forEach(path ->
              all.put(work.relativize(path).toString().replace('\\', '/'), Desk.read(path)));
      all.keySet().removeAll(leftOut);
      try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
        for (Map.Entry<String, Bytes> entry : all.entrySet()) {
          zip.putNextEntry(new ZipEntry(entry.getKey()));
          zip.write(entry.getValue().toArray());
        }
      }
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
