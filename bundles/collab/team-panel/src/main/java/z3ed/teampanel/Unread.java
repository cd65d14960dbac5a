package z3ed.teampanel;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Seat;

/// What others have said and shown since the member joined, and the panel has yet to show. How much
/// it has shown is kept for each ROM in `<data>/z3ed/team-read/`, so that outlasts the workbench.
final class Unread {
  private static final int VERSION = 1;

  private final Path folder;
  private Situation last = Situation.NONE;
  private String membership = "";
  private List<Event> news = List.of();

  /// A count, as neither the members' clocks nor the order of arrival can be relied on.
  private int read;

  Unread(Path dataDir) {
    folder = dataDir.resolve("z3ed/team-read");
  }

  /// Oldest first. While the panel is `showing`, all is read.
  List<Event> in(Situation now, boolean showing) {
    Path rom = now.rom();
    Seat seat = now.seat();
    Ledger ledger = now.ledger();
    if (rom == null || seat == null || ledger == null) {
      return List.of();
    }
    if (!now.isSameSeat(last) || !ledger.equals(last.ledger())) {
      List<Event> events = ledger.events();
      int joined = events.size() - 1;
      while (joined > 0
          && !(events.get(joined) instanceof Event.Joined own
              && own.by().equals(seat.username()))) {
        joined--;
      }
      news =
          events.stream()
              .skip(Math.max(0, joined))
              .filter(event -> isNews(event, seat.username()))
              .toList();
      if (!now.isSameSeat(last)) {
        membership =
            Bytes.utf8(seat.code() + seat.username() + seat.token()).sha256().substring(0, 16);
        read = load(fileOf(rom));
      }
      last = now;
    }
    if (showing && read < news.size()) {
      read = news.size();
      store(fileOf(rom));
    }
    return news.subList(Math.clamp(read, 0, news.size()), news.size());
  }

  private static boolean isNews(Event event, String me) {
    return switch (event) {
      case Event.Removed _, Event.Said _, Event.Shown _, Event.Proposed _, Event.Decided _ ->
          !event.by().equals(me);
      case Event.Joined _, Event.Left _, Event.Synced _, Event.Voted _ -> false;
    };
  }

  private Path fileOf(Path rom) {
    return folder.resolve(
        Bytes.utf8(AtomicFile.resolve(rom).toString()).sha256().substring(0, 16) + ".json");
  }

  private int load(Path file) {
    try {
      ObjectNode json = Json.read(file, VERSION);
      return json.path("seat").asText().equals(membership) ? json.path("read").asInt() : 0;
    } catch (UserError _) {
      // With no mark, or a damaged one, all is news.
      return 0;
    }
  }

  private void store(Path file) {
    try {
      AtomicFile.create(
          file,
          Json.bytes(
              Json.object().put("version", VERSION).put("seat", membership).put("read", read)));
    } catch (UserError _) {
      // The next start counts them again, which is no reason to stop following the session.
    }
  }
}
