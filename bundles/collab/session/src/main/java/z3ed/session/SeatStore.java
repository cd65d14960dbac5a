package z3ed.session;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;
import z3ed.patch.Patch;
import z3ed.session.api.Mode;

/// The folder of one ROM's [Membership], and of the images and patches that it names by hash.
record SeatStore(Path rom, Path folder) {
  static final String FILE = "seat.json";
  private static final String KEPT = ".bin";

  /// A ROM that was renamed or moved takes its seat along.
  static SeatStore of(Invocation caller) {
    Path rom = AtomicFile.resolve(caller.requireRom());
    String name = Bytes.utf8(rom.toString()).sha256().substring(0, 32);
    var store = new SeatStore(rom, caller.dataDir().resolve("z3ed").resolve("seats").resolve(name));
    if (!Files.exists(store.file())) {
      Stray.beside(store).stream()
          .filter(stray -> stray.belongsTo(caller, rom))
          .findFirst()
          .ifPresent(stray ->
              store.exclusively(
                  () -> stray.store().exclusively(() -> store.takeOver(stray.store()))));
    }
    return store;
  }

  /// False if another process was quicker.
  private boolean takeOver(SeatStore former) {
    if (Files.exists(file()) || !Files.exists(former.file())) {
      return false;
    }
    if (Files.exists(folder)) {
      // A host or join that failed has left it.
      remove();
    }
    try {
      AtomicFile.move(former.folder, folder);
    } catch (IOException e) {
      throw UserError.cannot("move", former.folder, e);
    }
    save(get());
    return true;
  }

  private Path file() {
    return folder.resolve(FILE);
  }

  /// Runs `work` while no other thread or process uses the seat.
  <T> T exclusively(Supplier<T> work) {
    Folders.make(AtomicFile.folderOf(folder));
    return Turn.at(folder, work);
  }

  Optional<Membership> find() {
    if (Files.notExists(file())) {
      return Optional.empty();
    }
    try {
      return Optional.of(Membership.in(Json.read(file(), Membership.VERSION)));
    } catch (UserError e) {
      // The parser may quote the token.
      throw new UserError(
              "the seat in %s cannot be read: %s"
                  .formatted(
                      folder, e.getMessage().replaceFirst("(?s)(is not valid JSON): .*", "$1")))
          .hint("it was left as it is: move that folder away, and join again");
    }
  }

  Membership get() {
    return find()
        .orElseThrow(() -> {
          var error =
              new UserError("%s is in no session".formatted(rom.getFileName()))
                  .hint("start one with `z3ed net host`, or enter one with `z3ed net join CODE`");
          Stray.beside(this).forEach(stray -> error.hint(stray.advice()));
          return error;
        });
  }

  /// The token with which to host or join through `door`. It comes from a secret that is kept
  /// first, so one who tries the same `errand` again after a failure gets the seat that they left
  /// behind.
  String token(Mode.Door door, String errand) {
    Path file = folder.resolve("secret");
    if (!Files.exists(file)) {
      byte[] secret = new byte[32];
      new SecureRandom().nextBytes(secret);
      Folders.make(folder);
      AtomicFile.writePrivately(file, Bytes.copyOf(secret));
    }
    String secret = Bytes.read(file, Patch.LIMIT).sha256();
    return Bytes.utf8(String.join("\n", secret, door.address(), door.username(), errand)).sha256();
  }

  /// Changes what is noted of the seat.
  void update(Consumer<Membership> change) {
    var _ =
        exclusively(() -> {
          Membership member = get();
          change.accept(member);
          save(member);
          return member;
        });
  }

  /// Also removes what `member` no longer needs.
  void save(Membership member) {
    AtomicFile.writePrivately(
        file(), Json.bytes(member.json(rom).put("identity", Stray.identityOf(rom))));
    Set<String> needed = member.needs();
    for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.endsWith(KEPT) && !needed.contains(name.replace(KEPT, ""))) {
        var _ = folder.resolve(name).toFile().delete();
      }
    }
  }

  /// Returns its hash.
  String keep(Bytes content) {
    Path file = folder.resolve(content.sha256() + KEPT);
    if (!Files.exists(file)) {
      Folders.make(folder);
      AtomicFile.writePrivately(file, content);
    }
    return content.sha256();
  }

  /// Many at a time, since the disk can then flush them together.
  void keepAll(Stream<Bytes> contents) {
    var _ = contents.distinct().gather(Gatherers.mapConcurrent(16, this::keep)).toList();
  }

  Bytes read(String hash) {
    Path file = folder.resolve(hash + KEPT);
    Bytes content = Bytes.read(file, Patch.LIMIT);
    if (!content.sha256().equals(hash)) {
      throw new UserError(file + " is damaged").hint("leave the session, and join it again");
    }
    return content;
  }

  void remove() {
    try {
      Folders.delete(folder);
    } catch (IOException e) {
      throw UserError.cannot("remove", folder, e);
    }
  }
}
