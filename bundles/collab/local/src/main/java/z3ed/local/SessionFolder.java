package z3ed.local;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Turn;
import z3ed.session.api.Charter;
import z3ed.session.api.Decision;

/// A session's files, and all that has been read of them. One thread at a time may use it, but for
/// [#inTurn] and the pictures.
final class SessionFolder {
  private static final String CHARTER = "charter.json";
  private static final String EVENTS = "events";
  private static final String PICTURES = "pictures";
  private static final int CHARTER_LIMIT = 16 * 1024;
  private static final int PICTURE_LIMIT = 10 * RomBytes.MIB;

  private final Path folder;
  private final Roster roster;
  private final Charter charter;
  private final String host;
  private final Inbox inbox;
  private final Weave weave;
  private Minutes minutes;
  private int counted;

  SessionFolder(Path shared, String code) {
    folder = path(shared, code);
    roster = new Roster(shared, code);
    requireThere();
    Path file = folder.resolve(CHARTER);
    Bytes content = Disk.read(file, CHARTER_LIMIT);
    Fields fields = Fields.of(content, file);

    charter =
        new Charter(
            fields.text("name"),
            fields.text("base_hash", Fields.HASH_OR_NONE),
            Decision.named(fields.text("decision")).orElseThrow(() -> fields.invalid("decision")));
    host = fields.text("host", Fields.NAME);
    inbox = new Inbox(folder.resolve(EVENTS));
    // The first note names the charter's hash, so no event counts under a charter that was changed.
    weave = new Weave(content.sha256());
    minutes = new Minutes(charter, host, List.of());
  }

  static Path path(Path shared, String code) {
    return shared.resolve(code + ".z3ed");
  }

  static SessionFolder create(Path shared, String code, Charter charter, String host) {
    Bytes content =
        Fields.bytes(
            Fields.blank()
                .put("id", UUID.randomUUID().toString())
                .put("name", charter.name())
                .put("base_hash", charter.baseHash())
                .put("decision", charter.decision().toString())
                .put("host", host));
    Disk.requireWithin(content.size(), CHARTER_LIMIT, "the session's name");
    Path folder = Disk.makeFolder(path(shared, code));
    Disk.makeFolder(folder.resolve(EVENTS));
    Disk.write(folder.resolve(CHARTER), content);
    return new SessionFolder(shared, code);
  }

  /// As of the last [#read].
  Minutes minutes() {
    return minutes;
  }

  /// Takes in what has arrived.
  Minutes read() {
    requireThere();
    inbox.collect(weave::add);
    if (weave.size() != counted) {
      counted = weave.size();
      minutes = new Minutes(charter, host, weave.order());
    }
    return minutes;
  }

  /// What is known to be missing.
  Optional<String> gap() {
    int waiting = weave.waiting();
    return inbox
        .fault()
        .or(() ->
            Optional.of(
                    "%s lacks a file that has not arrived yet (events that wait for it: %d)"
                        .formatted(folder, waiting))
                .filter(_ -> waiting > 0));
  }

  /// Writes `draft` as coming after all that was [#read].
  Note append(ObjectNode draft) {
    List<String> after = weave.tips();
    after.forEach(draft.putArray("after")::add);
    Bytes content = Fields.bytes(draft);
    Disk.requireWithin(content.size(), Note.LIMIT, "the message");
    // Nothing is written that the others would refuse.
    Note note = Note.parse(content, "the message");
    inbox.put(content, weave.depth(after));
    roster.update(read().ledger());
    return note;
  }

  /// Runs `work` while no other writer that the folder's locks reach does. Where there are no locks
  /// it runs all the same: the order does not depend on them.
  <T> T inTurn(Supplier<T> work) {
    requireThere();
    Path subject = folder.resolve(CHARTER);
    Path lock = AtomicFile.beside(subject, "lock");
    if (Files.isSymbolicLink(subject) || Disk.isOdd(lock)) {
      return work.get();
    }
    var begun = new AtomicBoolean();
    try {
      return Turn.at(
          subject,
          () -> {
            begun.set(true);
            return work.get();
          });
    } catch (UserError e) {
      if (begun.get() || Thread.currentThread().isInterrupted()) {
        throw e;
      }
      return work.get();
    }
  }

  void putPicture(Bytes picture) {
    Disk.requireWithin(picture.size(), PICTURE_LIMIT, "the picture");
    requireThere();
    Disk.write(Disk.makeFolder(folder.resolve(PICTURES)).resolve(picture.sha256()), picture);
  }

  Bytes picture(String hash) {
    Path pictures = folder.resolve(PICTURES);
    if (!Disk.isFolder(pictures) || !Disk.exists(pictures.resolve(hash))) {
      throw new UserError("the picture has not arrived in %s yet".formatted(folder));
    }
    return Disk.read(pictures.resolve(hash), PICTURE_LIMIT, hash);
  }

  private void requireThere() {
    if (!Disk.isFolder(folder)) {
      throw new UserError(folder + " is missing, or is not an ordinary folder")
          .hint("check that the shared folder is connected");
    }
  }
}
