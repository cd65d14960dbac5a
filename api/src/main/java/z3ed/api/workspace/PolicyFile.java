package z3ed.api.workspace;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Project;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;

/// A file of policies.
///
/// @param project the one whose files it may name
/// @param global whether it is the user's own, from `<data>/policies`
public record PolicyFile(Path path, Project project, boolean global) {
  public static final String FOLDER = "policies";
  public static final int LIMIT = RomBytes.MIB;

  /// Those of the data folder, and of the projects of the ROM and of the working directory. With
  /// none, it costs a look for each folder.
  public static List<PolicyFile> all(Invocation caller) {
    var folders = new ArrayList<PolicyFile>();
    folders.add(new PolicyFile(caller.dataDir().resolve(FOLDER), caller.project(), true));
    folders.add(folderOf(caller.project()));
    // A write through a link lands in the project where the ROM really is.
    caller
        .namedRom()
        .or(() -> Optional.ofNullable(caller.env().get("Z3ED_ROM")).map(caller::path))
        .filter(Files::isSymbolicLink)
        .ifPresent(
            link -> folders.add(folderOf(caller.withRom(AtomicFile.resolve(link)).project())));
    folders.add(folderOf(caller.projectHere()));
    var files = new ArrayList<PolicyFile>();
    var seen = new ArrayList<Path>();
    for (PolicyFile folder : folders) {
      if (Files.isDirectory(AtomicFile.folderOf(folder.path))
          && !Files.notExists(folder.path, LinkOption.NOFOLLOW_LINKS)
          && !seen.contains(AtomicFile.resolve(folder.path))) {
        seen.add(AtomicFile.resolve(folder.path));
        files.addAll(folder.files());
      }
    }
    return files;
  }

  private static PolicyFile folderOf(Project project) {
    return new PolicyFile(project.file(FOLDER), project, false);
  }

  /// A folder that cannot be listed stands for its files, as one that cannot be read.
  private List<PolicyFile> files() {
    String[] names = path.toFile().list();
    return names == null
        ? List.of(this)
        : Stream.of(names)
            .filter(PolicyFile::isName)
            .sorted()
            .map(name -> new PolicyFile(path.resolve(name), project, global))
            .toList();
  }

  /// Hidden files are what editors and macOS leave beside the real ones.
  public static boolean isName(String name) {
    return name.matches("(?is)[^.].*\\.ya?ml");
  }

  public String name() {
    return String.valueOf(path.getFileName());
  }

  /// Throws [UserError] if it cannot be read, or is a project's link to a file outside it.
  public Bytes content() {
    Path file = global ? path : project.own(path);
    if (!Files.isRegularFile(file) || !isName(name())) {
      throw new UserError(path + " cannot be read");
    }
    return Bytes.read(file, LIMIT);
  }
}
