package z3ed.launcher;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.ModuleConnector;

/// Lets a bundle whose jar is on the class path take its classes from there (OSGi Connect), as
/// those are the only classes that the JVM's cache can link ahead of time. It starts and stops like
/// any other, and plugins see only what it exports.
final class ClassPathBundles implements ModuleConnector {
  private static final String SCHEME = "classpath:";

  private final Set<Path> jars = new HashSet<>();

  ClassPathBundles() throws IOException {
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, 0)) {
      if (Files.exists(Path.of(entry))) {
        jars.add(Path.of(entry).toRealPath());
      }
    }
  }

  /// Where to install `jar` from, whether it is on the class path or not.
  String locationOf(Path jar) throws IOException {
    return jars.contains(jar.toRealPath()) ? SCHEME + jar : "reference:" + jar.toUri();
  }

  @Override
  public Optional<ConnectModule> connect(String location) {
    return location.startsWith(SCHEME)
        ? Optional.of(() -> new Content(new JarFile(location.substring(SCHEME.length()), false)))
        : Optional.empty();
  }

  @Override
  public void initialize(File storage, Map<String, String> configuration) {}

  @Override
  public Optional<BundleActivator> newBundleActivator() {
    return Optional.empty();
  }

  /// The jar stays open, as the class loader keeps it open too.
  private record Content(JarFile jar) implements ConnectContent {
    @Override
    public Optional<Map<String, String>> getHeaders() {
      return Optional.empty();
    }

    @Override
    public Iterable<String> getEntries() {
      return jar.stream().map(ZipEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
      return Optional.ofNullable(jar.getEntry(path)).map(entry -> new Entry(jar, entry));
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
      return Optional.of(ClassLoader.getSystemClassLoader());
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
  }

  private record Entry(JarFile jar, ZipEntry entry) implements ConnectContent.ConnectEntry {
    @Override
    public String getName() {
      return entry.getName();
    }

    @Override
    public long getContentLength() {
      return entry.getSize();
    }

    /// The build gives every entry the same time, and converting it would load the time zones.
    @Override
    public long getLastModified() {
      return 0;
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return jar.getInputStream(entry);
    }
  }
}
