package z3ed.cli.doctor;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;

/// Whether the stores can be written, which it asks the system rather than tries.
@Service(Checkup.class)
public final class DataCheckup implements Checkup {
  /// An edit of the largest ROM, or a proposal for it, takes up to this.
  private static final int ENOUGH_ROOM = 4 * RomBytes.LIMIT;

  private static final String ELSEWHERE = "or set YAZE_APP_DATA_DIR to another folder";

  @Override
  public String subject() {
    return "Data folder";
  }

  @Override
  public int place() {
    return 20;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    Path data = caller.dataDir();
    Optional<Sign> blocked =
        Stream.of("", "z3ed", "z3ed/history", "z3ed/plugins", "proposals", "sandboxes")
            .map(name -> nearest(data.resolve(name)))
            .flatMap(folder -> obstacle(folder).stream())
            .findFirst();
    if (blocked.isPresent()) {
      return List.of(blocked.get());
    }
    long free = nearest(data).toFile().getUsableSpace();
    String room = "%,d MiB free".formatted(free / RomBytes.MIB);
    return List.of(
        free < ENOUGH_ROOM
            ? new Sign(
                free < RomBytes.MIB ? Health.FAULT : Health.WARNING,
                "the disk of %s has %s, and an edit is refused if its history does not fit"
                    .formatted(data, room),
                List.of("make room there, " + ELSEWHERE))
            : Sign.ok(
                "%s%s, %s"
                    .formatted(data, Files.exists(data) ? "" : " (made at the first edit)", room)));
  }

  /// The folder, or the one that it would be made in.
  private static Path nearest(Path folder) {
    return Files.exists(folder, LinkOption.NOFOLLOW_LINKS) || folder.getParent() == null
        ? folder
        : nearest(AtomicFile.folderOf(folder));
  }

  private static Optional<Sign> obstacle(Path folder) {
    if (!Files.isDirectory(folder)) {
      return Optional.of(Sign.fault(folder + " is not a folder", "move it away, " + ELSEWHERE));
    } else if (!Files.isWritable(folder) || !Files.isReadable(folder)) {
      return Optional.of(
          Sign.fault(
              folder + " is read-only or closed to you, so edits cannot be recorded",
              "make it yours and writable, " + ELSEWHERE));
    }
    return Optional.empty();
  }
}
