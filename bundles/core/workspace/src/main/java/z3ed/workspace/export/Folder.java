package z3ed.workspace.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.store.AtomicFile;
import z3ed.workspace.text.Catalog;

/// The folder of an export, as it was read. Files are known by their paths within it, and hidden
/// ones, such as git's, are not looked at. No link in it is followed.
final class Folder {
  private static final Pattern PAPERS =
      Pattern.compile(
          "(?i)(.*/)?((README|LICEN[CS]E|COPYING|NOTICE)[^/]*|[^/]*\\.md|Thumbs\\.db|desktop\\.ini)");
  private static final Pattern NEARLY_YAML = Pattern.compile("(?i).*\\.(ya?ml|json)(\\.txt)?");
  private static final int MOST_FILES = 100_000;

  private final Path root;
  private final String shown;
  private final Map<String, Bytes> texts = new TreeMap<>();
  private final NavigableSet<String> others = new TreeSet<>();
  private final NavigableSet<String> links = new TreeSet<>();
  private long size;

  Folder(Path path, Path cwd) {
    root = AtomicFile.resolve(path);
    shown = (path.startsWith(cwd) ? cwd.relativize(path) : path).toString();
    if (Files.exists(root) && !Files.isDirectory(root)) {
      throw new UserError(path + " is a file, not a folder");
    }
    try {
      if (Files.exists(root.resolve(Manifest.FILE), LinkOption.NOFOLLOW_LINKS)) {
        Files.walkFileTree(root, new Scan());
      } else if (Files.exists(root)) {
        try (Stream<Path> files = Files.list(root)) {
          files
              .filter(file -> !isHidden(file))
              .map(this::pathOf)
              .filter(PAPERS.asMatchPredicate().negate())
              .forEach(others::add);
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("read", path, e);
    }
  }

  private final class Scan extends SimpleFileVisitor<Path> {
    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes about) {
      return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
      String path = pathOf(file);
      if (isHidden(file) || PAPERS.matcher(path).matches()) {
        return FileVisitResult.CONTINUE;
      }
      boolean text = about.isRegularFile() && path.endsWith(TextFile.ENDING);
      size += text ? about.size() : 0;
      if (size > Text.LIMIT || texts.size() + others.size() >= MOST_FILES) {
        throw new UserError(
            "%s is over the limit of %s of text, or %d files"
                .formatted(root, Numbers.size(Text.LIMIT), MOST_FILES));
      } else if (text) {
        texts.put(path, Bytes.read(file, Text.LIMIT));
      } else {
        (about.isRegularFile() ? others : links).add(path);
      }
      return FileVisitResult.CONTINUE;
    }
  }

  private boolean isHidden(Path file) {
    return !file.equals(root) && String.valueOf(file.getFileName()).startsWith(".");
  }

  private String pathOf(Path file) {
    return root.relativize(file).toString().replace(java.io.File.separatorChar, '/');
  }

  Path root() {
    return root;
  }

  /// As messages give it.
  String name(String path) {
    return shown.isEmpty() ? path : shown + "/" + path;
  }

  @Override
  public String toString() {
    return shown.isEmpty() ? "." : shown;
  }

  /// Nothing if the folder is still free to use. Throws [UserError] if it is someone else's.
  Optional<Manifest> manifest() {
    Bytes text = texts.get(Manifest.FILE);
    if (links.contains(Manifest.FILE)) {
      throw link(Manifest.FILE);
    } else if (text == null && !others.isEmpty()) {
      throw new UserError(
              "%s is not an export: it holds %s, but no %s"
                  .formatted(this, others.first(), Manifest.FILE))
          .hint("`z3ed rom export` needs a new or empty folder, or one that it has written before");
    }
    return Optional.ofNullable(text)
        .map(found -> Manifest.read(new TextFile(name(Manifest.FILE), found)));
  }

  private UserError link(String path) {
    return new UserError(name(path) + " is a link or a device, which an export cannot hold");
  }

  /// The files that belong to the export, and their text.
  ///
  /// @param suspect hears of each other file that seems meant to belong
  /// @param warn hears of the rest
  SortedMap<String, Bytes> own(
      Catalog catalog, Consumer<UserError> suspect, Consumer<String> warn) {
    var roots = new HashSet<>(catalog.roots());
    roots.add(RawText.FOLDER);
    for (String path : links) {
      if (roots.contains(firstStep(path).toLowerCase(Locale.ROOT))) {
        throw link(path);
      }
    }
    var own = new TreeMap<>(texts);
    own.keySet()
        .removeIf(path ->
            !path.equals(Manifest.FILE)
                && !RawText.isFile(path)
                && catalog.spelled(entryIn(path)).isEmpty());
    var strays = new TreeSet<String>();
    for (String path : Stream.of(texts.keySet(), others, links).flatMap(Set::stream).toList()) {
      boolean inside = roots.contains(firstStep(path).toLowerCase(Locale.ROOT));
      if (own.containsKey(path)) {
        continue;
      }
      if ((inside && NEARLY_YAML.matcher(path).matches())
          || texts.getOrDefault(path, Bytes.EMPTY).latin1().contains("z3ed:")) {
        suspect.accept(misnamed(path, catalog));
      } else {
        strays.add(name(inside ? path : firstStep(path)));
      }
    }
    if (!strays.isEmpty()) {
      warn.accept("not part of the export, and left alone: " + String.join(", ", strays));
    }
    return own;
  }

  private UserError misnamed(String path, Catalog catalog) {
    try {
      Key<?> meant = catalog.find(path.replaceFirst("\\.[^/]*$", ""));
      return new UserError("%s should be named %s".formatted(name(path), name(fileOf(meant))));
    } catch (UserError _) {
      return new UserError(
          name(path) + " is not the file of any entry that z3ed and its plugins know");
    }
  }

  private static String firstStep(String path) {
    return path.split("/", -1)[0];
  }

  static String fileOf(Key<?> key) {
    return key.path() + TextFile.ENDING;
  }

  static String entryIn(String file) {
    return file.substring(0, file.length() - TextFile.ENDING.length());
  }

  /// A checksum of `files` that line endings and byte-order marks do not change.
  static String digest(SortedMap<String, Bytes> files) {
    var all = new StringBuilder();
    files.forEach((path, text) -> all.append(path).append('\0').append(plain(text)).append('\0'));
    return Bytes.utf8(all.toString()).sha256();
  }

  private static String plain(Bytes text) {
    String plain = text.latin1().replace("\r\n", "\n");
    return plain.startsWith("\357\273\277") ? plain.substring(3) : plain;
  }

  /// Writes those of `files` that differ, and returns how many. Each is replaced in one step, but
  /// not flushed: the ROM can make it again.
  int write(Map<String, Bytes> files) {
    List<String> differing =
        files.entrySet().stream()
            .filter(file ->
                !plain(texts.getOrDefault(file.getKey(), Bytes.EMPTY))
                    .equals(plain(file.getValue())))
            .map(Map.Entry::getKey)
            // Once the manifest is there, an export that was cut short can be run again.
            .sorted(Comparator.comparing(path -> !path.equals(Manifest.FILE)))
            .toList();
    var made = new HashSet<Path>();
    for (String path : differing) {
      Path file = root.resolve(path);
      Path temporary = file.resolveSibling(".z3ed-next");
      try {
        if (made.add(AtomicFile.folderOf(file))) {
          Files.createDirectories(AtomicFile.folderOf(file));
          Files.deleteIfExists(temporary);
        }
        Files.write(
            temporary, requireNonNull(files.get(path)).toArray(), StandardOpenOption.CREATE_NEW);
        AtomicFile.rename(temporary, file);
      } catch (IOException e) {
        var _ = temporary.toFile().delete();
        throw UserError.cannot("write", name(path), e);
      }
    }
    return differing.size();
  }

  /// Removes a file, and the folders that this leaves empty.
  void remove(String path) {
    Path file = root.resolve(path);
    try {
      Files.delete(file);
    } catch (IOException e) {
      throw UserError.cannot("remove", name(path), e);
    }
    do {
      file = AtomicFile.folderOf(file);
    } while (!file.equals(root) && file.toFile().delete());
  }
}
