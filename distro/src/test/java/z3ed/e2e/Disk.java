package z3ed.e2e;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardOpenOption;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// The real files, on a disk that fails when a test says so. As on Windows, they have no POSIX
/// permissions and a folder cannot be opened. Every path that a command uses comes from its working
/// directory, so the product needs no hook for this.
final class Disk extends FileSystemProvider {
  private static final FileSystemProvider REAL = FileSystems.getDefault().provider();

  enum Use {
    CREATE_FOLDER,
    WRITE,
    REPLACE
  }

  /// Asked before each use, with the real path.
  interface Fault {
    void before(Use use, Path file) throws IOException;
  }

  volatile Fault fault = (_, _) -> {};

  private final FileSystem system = new Volume();

  Path wrap(Path real) {
    return (Path)
        Proxy.newProxyInstance(
            Disk.class.getClassLoader(), new Class<?>[] {Path.class}, new Wrapped(this, real));
  }

  private static Path real(Path path) {
    return Proxy.isProxyClass(path.getClass())
        ? ((Wrapped) Proxy.getInvocationHandler(path)).real()
        : path;
  }

  private Path use(Use use, Path path, FileAttribute<?>... attributes) throws IOException {
    if (attributes.length > 0) {
      throw new UnsupportedOperationException(attributes[0].name());
    }
    fault.before(use, real(path));
    return real(path);
  }

  private record Wrapped(Disk disk, Path real) implements InvocationHandler {
    @Override
    public Object invoke(Object proxy, Method method, Object[] given) throws Throwable {
      if (method.getName().equals("getFileSystem")) {
        return disk.system;
      }
      Object[] arguments =
          Stream.ofNullable(given)
              .flatMap(Stream::of)
              .map(each -> each instanceof Path path ? Disk.real(path) : each)
              .toArray();
      try {
        Object result = method.invoke(real, arguments);
        return result instanceof Path path ? disk.wrap(path) : result;
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }
  }

  @Override
  public FileChannel newFileChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    if (Files.isDirectory(path)) {
      throw new AccessDeniedException(path.toString());
    }
    return REAL.newFileChannel(
        options.contains(StandardOpenOption.WRITE) ? use(Use.WRITE, path, attributes) : real(path),
        options);
  }

  @Override
  public SeekableByteChannel newByteChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    return newFileChannel(path, options, attributes);
  }

  @Override
  public DirectoryStream<Path> newDirectoryStream(
      Path folder, DirectoryStream.Filter<? super Path> filter) throws IOException {
    var paths = new ArrayList<Path>();
    try (DirectoryStream<Path> all = REAL.newDirectoryStream(real(folder), filter)) {
      all.forEach(path -> paths.add(wrap(path)));
    }
    return new DirectoryStream<>() {
      @Override
      public Iterator<Path> iterator() {
        return paths.iterator();
      }

      @Override
      public void close() {}
    };
  }

  @Override
  public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
    REAL.createDirectory(
        Files.exists(folder) ? real(folder) : use(Use.CREATE_FOLDER, folder, attributes));
  }

  @Override
  public void copy(Path from, Path to, CopyOption... options) throws IOException {
    REAL.copy(real(from), use(Use.WRITE, to), options);
  }

  @Override
  public void move(Path from, Path to, CopyOption... options) throws IOException {
    REAL.move(real(from), use(Use.REPLACE, to), options);
  }

  @Override
  public void delete(Path path) throws IOException {
    REAL.delete(real(path));
  }

  @Override
  public <V extends FileAttributeView> V getFileAttributeView(
      Path path, Class<V> type, LinkOption... options) {
    return type == PosixFileAttributeView.class
        ? null
        : REAL.getFileAttributeView(real(path), type, options);
  }

  @Override
  public <A extends BasicFileAttributes> A readAttributes(
      Path path, Class<A> type, LinkOption... options) throws IOException {
    return REAL.readAttributes(real(path), type, options);
  }

  @Override
  public void checkAccess(Path path, AccessMode... modes) throws IOException {
    REAL.checkAccess(real(path), modes);
  }

  @Override
  public boolean isSameFile(Path one, Path other) throws IOException {
    return REAL.isSameFile(real(one), real(other));
  }

  @Override
  public String getScheme() {
    return "disk";
  }

  @Override
  public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) {
    throw unused();
  }

  @Override
  public void setAttribute(Path path, String name, Object value, LinkOption... options) {
    throw unused();
  }

  @Override
  public boolean isHidden(Path path) {
    throw unused();
  }

  @Override
  public FileStore getFileStore(Path path) {
    throw unused();
  }

  @Override
  public FileSystem newFileSystem(URI uri, Map<String, ?> env) {
    throw unused();
  }

  @Override
  public FileSystem getFileSystem(URI uri) {
    throw unused();
  }

  @Override
  public Path getPath(URI uri) {
    throw unused();
  }

  private static UnsupportedOperationException unused() {
    return new UnsupportedOperationException("no command has needed this");
  }

  private final class Volume extends FileSystem {
    @Override
    public FileSystemProvider provider() {
      return Disk.this;
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
      return Set.of("basic");
    }

    @Override
    public Path getPath(String first, String... more) {
      return wrap(Path.of(first, more));
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
      return path -> FileSystems.getDefault().getPathMatcher(pattern).matches(real(path));
    }

    @Override
    public String getSeparator() {
      return FileSystems.getDefault().getSeparator();
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public boolean isReadOnly() {
      return false;
    }

    @Override
    public void close() {}

    @Override
    public Iterable<Path> getRootDirectories() {
      throw unused();
    }

    @Override
    public Iterable<FileStore> getFileStores() {
      throw unused();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
      throw unused();
    }

    @Override
    public WatchService newWatchService() {
      throw unused();
    }
  }
}
