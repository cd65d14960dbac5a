package z3ed.plugins;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import z3ed.api.UserError;

/// Who a jar says it is, read without running any of it.
record PluginJar(String name, String version) {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w-]*(\\.[\\w-]+)*");
  private static final Pattern FILE_NAME =
      Pattern.compile("(.+?)(?:-(\\d[^ ]*))?(?: ?\\(\\d+\\))?(?i:\\.jar)");

  /// So that a jar that carries its own copy of these still meets z3ed on z3ed's classes.
  private static final String SHARED =
      "z3ed.api,z3ed.api.ai,z3ed.api.command,z3ed.api.harness,z3ed.api.picture,z3ed.api.rom,z3ed.api.store,z3ed.api.workspace,picocli";

  static boolean isName(String name) {
    return name.length() <= 100 && NAME.matcher(name).matches() && !name.startsWith(Host.BUILT_IN);
  }

  /// Checks the jar at `file`, and makes it a bundle if it is a plain one.
  static PluginJar prepare(Path file, Source source) {
    try {
      requireWhole(file);
      try (FileSystem jar = FileSystems.newFileSystem(file)) {
        Path manifestFile = jar.getPath(JarFile.MANIFEST_NAME);
        var manifest =
            Files.exists(manifestFile)
                ? new Manifest(new ByteArrayInputStream(Files.readAllBytes(manifestFile)))
                : new Manifest();
        Attributes headers = manifest.getMainAttributes();
        if (headers.getValue(Constants.FRAGMENT_HOST) != null) {
          throw new UserError(source.origin() + " is a fragment of another bundle, not a plugin");
        }
        String symbolicName = headers.getValue(Constants.BUNDLE_SYMBOLICNAME);
        if (symbolicName != null) {
          return checked(
              symbolicName.replaceFirst(";.*", "").strip(),
              requireNonNullElse(headers.getValue(Constants.BUNDLE_VERSION), "0.0.0"));
        }
        PluginJar plain = identify(jar, headers, source);
        plain.addBundleHeaders(headers);
        Files.createDirectories(jar.getPath("META-INF"));
        try (OutputStream out = Files.newOutputStream(manifestFile)) {
          manifest.write(out);
        }
        return plain;
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new UserError(
          UserError.Kind.FAILED,
          "%s is not a jar, or is corrupt: %s".formatted(source.origin(), e.getMessage()),
          e);
    }
  }

  /// Otherwise damage would show only when some class is first needed.
  private static void requireWhole(Path file) throws IOException {
    try (var zip = new ZipFile(file.toFile())) {
      long room = 4L * Source.LIMIT;
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if ((room -= entry.getSize()) < 0) {
          throw new UserError("the jar would unpack to more than the limit of 1 GiB");
        }
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          in.skipNBytes(entry.getSize());
          if (in.read() >= 0 || in.getChecksum().getValue() != entry.getCrc()) {
            throw new IOException(entry.getName() + " fails its checksum");
          }
        }
      }
    }
  }

  /// From the manifest, else what Maven left in the jar, else the file's name.
  private static PluginJar identify(FileSystem jar, Attributes headers, Source source)
      throws IOException {
    var maven = new Properties();
    try (Stream<Path> files = Files.walk(jar.getPath("/"), 5)) {
      List<Path> poms =
          files
              .filter(file -> file.startsWith("/META-INF/maven") && file.endsWith("pom.properties"))
              .toList();
      // A jar that carries libraries has theirs too.
      if (poms.size() == 1) {
        maven.load(new ByteArrayInputStream(Files.readAllBytes(poms.getFirst())));
      }
    }
    Matcher file = FILE_NAME.matcher(source.fileName());
    boolean named = file.matches();
    return checked(
        first(
                headers.getValue("Automatic-Module-Name"),
                headers.getValue("Implementation-Title"),
                maven.getProperty("artifactId"),
                named ? file.group(1) : source.fileName())
            .replaceAll("[^\\w.]+", "-"),
        first(
            headers.getValue("Implementation-Version"),
            maven.getProperty("version"),
            named ? file.group(2) : null,
            "0.0.0"));
  }

  private static String first(@Nullable String... choices) {
    return Stream.of(choices).filter(Objects::nonNull).findFirst().orElseThrow();
  }

  private static PluginJar checked(String name, String version) {
    if (!isName(name)) {
      throw new UserError("a plugin cannot be called '%s'".formatted(name))
          .hint(
              "use letters, digits, dots and hyphens; names that start with 'z3ed.' are z3ed's own");
    }
    return new PluginJar(name, version.strip());
  }

  private void addBundleHeaders(Attributes headers) {
    Matcher numbers = Pattern.compile("\\d{1,9}(\\.\\d{1,9}){0,2}").matcher(version);
    headers.putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
    headers.putValue(Constants.BUNDLE_MANIFESTVERSION, "2");
    headers.putValue(Constants.BUNDLE_SYMBOLICNAME, name);
    headers.putValue(
        Constants.BUNDLE_VERSION,
        Version.parseVersion(numbers.lookingAt() ? numbers.group() : "0").toString());
    headers.putIfAbsent(new Attributes.Name(Constants.IMPORT_PACKAGE), SHARED);
    // These are looked for only after the jar's own classes, so the libraries that it carries win.
    headers.putValue(Constants.DYNAMICIMPORT_PACKAGE, "*");
  }
}
