package z3ed.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.session.api.Charter;
import z3ed.session.api.Line;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;

/// Sessions in a folder that the members share, or that another program syncs between them.
@Service(Mode.class)
public final class LocalMode implements Mode, Closeable {

  private volatile boolean stopped;

  @Override
  public String name() {
    return "local";
  }

  @Override
  public String reach(Invocation caller, String address) {
    Path shared = caller.path(address);
    try {
      if (!Files.isDirectory(shared)) {
        Files.createDirectory(shared);
      }
    } catch (IOException e) {
      throw UserError.cannot("make the folder", shared, e);
    }
    return shared.normalize().toString();
  }

  @Override
  public Seat host(Invocation caller, Door door, Charter charter, String token) {
    check(door);
    Path shared = Path.of(reach(caller, door.address()));
    for (int attempt = 0; ; attempt++) {
      var seat =
          new Seat(name(), shared.toString(), Seat.code(token, attempt), door.username(), token);
      if (!Disk.exists(SessionFolder.path(shared, seat.code()))
          && !Disk.exists(new Roster(shared, seat.code()).file())) {
        return take(seat, SessionFolder.create(shared, seat.code(), charter, door.username()));
      } else if (isTaken(seat)) {
        return seat;
      }
    }
  }

  private static boolean isTaken(Seat seat) {
    try {
      return find(Path.of(seat.address()), seat.code())
          .read()
          .seatOf(seat.username())
          .equals(Optional.of(seat.token()));
    } catch (UserError _) {
      // It is yaze's, or was never finished.
      return false;
    }
  }

  @Override
  public Seat join(Invocation caller, Door door, String typed, String token) {
    check(door);
    String code = Seat.parseCode(typed);
    Path shared = Path.of(reach(caller, door.address()));
    SessionFolder folder = find(shared, code);
    var seat = new Seat(name(), shared.toString(), code, door.username(), token);
    return folder.inTurn(() -> {
      Minutes minutes = folder.read();
      if (minutes.ledger().events().isEmpty()) {
        throw new UserError("session %s has not fully arrived in %s".formatted(code, shared))
            .hint("try again when the folder has synced");
      } else if (minutes.seatOf(door.username()).equals(Optional.of(token))) {
        return seat;
      } else if (minutes.ledger().members().stream().anyMatch(door.username()::equalsIgnoreCase)) {
        throw new UserError("the name %s is taken in %s".formatted(door.username(), code))
            .hint("choose another name, or if that seat was yours, ask the host to remove it")
            .hint("the host does that with `z3ed net remove NAME`");
      }
      return take(seat, folder);
    });
  }

  @Override
  public Line open(Invocation caller, Seat seat) {
    SessionFolder folder = find(Path.of(seat.address()), Seat.parseCode(seat.code()));
    folder.read();
    var line = new FolderLine(folder, seat, () -> stopped);
    line.ledger();
    line.requireSeat();
    return line;
  }

  @Override
  public void close() {
    stopped = true;
  }

  /// The token tells two people apart who took one name. It is no secret here.
  private static Seat take(Seat seat, SessionFolder folder) {
    folder.append(Note.draft("joined", seat.username()).put("seat", seat.token()));
    return seat;
  }

  private static SessionFolder find(Path shared, String code) {
    if (!Disk.exists(SessionFolder.path(shared, code))) {
      throw new UserError("session %s not found in %s".formatted(code, shared))
          .hint(
              Disk.exists(new Roster(shared, code).file())
                  ? "its files are still on their way, or it is yaze's, which z3ed cannot join"
                  : "check the code, and that the folder is connected and has synced");
    }
    return new SessionFolder(shared, code);
  }

  private static void check(Door door) {
    if (door.password() != null && !door.password().isEmpty()) {
      throw UserError.usage(
              "a session in a folder cannot have a password: whoever can open the folder can read it")
          .hint("share the folder with your team alone, or use a server");
    } else if (!Fields.NAME.matcher(door.username()).matches()) {
      throw UserError.usage(
          "a name is 1 to 64 characters on one line, with no space at either end");
    }
  }
}
