package z3ed.session;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.api.workspace.Workspace;

/// A seat whose ROM is no longer at its path, as after a rename.
///
/// @param identity the [#identityOf] its file when the seat was last saved
record Stray(SeatStore store, Membership member, String identity) {
  /// Those that are stored beside `seat`.
  static List<Stray> beside(SeatStore seat) {
    return Stream.of(
            requireNonNullElse(
                AtomicFile.folderOf(seat.folder()).toFile().listFiles(), new File[0]))
        .sorted()
        .flatMap(folder -> in(folder.toPath()).stream())
        .toList();
  }

  private static Optional<Stray> in(Path folder) {
    try {
      JsonNode json = Json.read(folder.resolve(SeatStore.FILE), Membership.VERSION);
      var store = new SeatStore(Path.of(json.path("rom").asText()), folder);
      return Files.notExists(store.rom())
          ? Optional.of(new Stray(store, Membership.in(json), json.path("identity").asText()))
          : Optional.empty();
    } catch (UserError | InvalidPathException _) {
      // Another ROM's damaged seat is reported when that ROM is used.
      return Optional.empty();
    }
  }

  /// What a rename keeps of a file and a copy does not, or empty.
  static String identityOf(Path file) {
    try {
      var found = Files.readAttributes(file, BasicFileAttributes.class);
      return found.fileKey() + " " + found.creationTime();
    } catch (IOException _) {
      return "";
    }
  }

  /// Whether the caller's `rom` is the one that went. Content alone cannot tell: sync would then
  /// write into someone's clean copy. It is the same file, or has edits and took over the history.
  boolean belongsTo(Invocation caller, Path rom) {
    try {
      return (!identity.isEmpty() && identity.equals(identityOf(rom)))
          || (Files.exists(rom)
              && !caller.romFile().bytes().sha256().equals(member.origin)
              && caller.service(Workspace.class).history(caller).continues(store.rom()));
    } catch (UserError _) {
      caller.checkCancelled();
      return false;
    }
  }

  String advice() {
    return "%s has a seat in %s, but is gone. Give the ROM that name again, or give up the seat: z3ed net leave --rom %s"
        .formatted(
            store.rom().getFileName(), member.seat.code(), Words.quote(store.rom().toString()));
  }
}
