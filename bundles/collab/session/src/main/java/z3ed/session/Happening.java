package z3ed.session;

import java.time.Instant;
import z3ed.api.Text;
import z3ed.api.Times;
import z3ed.session.api.Event;
import z3ed.session.api.Offer;

/// An event as commands show it.
///
/// @param id of the message, picture, link or proposal, or empty
/// @param kind of a message or picture, or empty
public record Happening(String event, String time, String by, String id, String text, String kind) {
  static Happening of(Event event) {
    return switch (event) {
      case Event.Joined _ -> of("joined", event, "", "", "");
      case Event.Left _ -> of("left", event, "", "", "");
      case Event.Removed removal -> of("removed", event, "", removal.member(), "");
      case Event.Said said -> of("said", event, said.id(), said.text(), said.kind());
      case Event.Shown shown -> of("picture", event, shown.id(), "", shown.kind());
      case Event.Synced link -> of("link", event, link.id(), link.description(), "");
      case Event.Proposed shared ->
          of("proposed", event, shared.id(), Offer.in(shared.data()).title(), "");
      case Event.Voted vote ->
          of("voted", event, vote.proposalId(), vote.approved() ? "yes" : "no", "");
      case Event.Decided end ->
          of("decided", event, end.proposalId(), end.accepted() ? "accepted" : "rejected", "");
    };
  }

  private static Happening of(String name, Event event, String id, String text, String kind) {
    return new Happening(name, event.time().toString(), event.by(), id, text, kind);
  }

  String line() {
    String what =
        switch (event) {
          case "said" -> "<%s> %s".formatted(by, text);
          case "removed" -> "%s removed %s".formatted(by, text);
          case "picture" -> "%s shared picture %s".formatted(by, id);
          case "link" -> "%s edited: %s".formatted(by, text);
          case "proposed" -> "%s proposed %s: %s".formatted(by, id, text);
          case "voted" -> "%s voted %s on %s".formatted(by, text, id);
          case "decided" -> "proposal %s is %s".formatted(id, text);
          default -> by + " " + event;
        };
    return Times.local(Instant.parse(time)) + "  " + Text.oneLine(what);
  }
}
