package z3ed.session;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.JsonLine;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;
import z3ed.session.api.SyncRound;
import z3ed.session.api.SyncState;
import z3ed.session.api.Team;

@Verb("net watch")
@OwnProcess
@Command(
    description = "Show what happens in the session, and keep the ROM in sync, until Ctrl-C.",
    footer = {
      "",
      "With --format json, each event is a line of JSON. It ends if the ROM leaves the session."
    })
public final class Watch implements Action<Watch.Watched> {
  /// How often it looks at the file.
  private static final Duration TICK = Duration.ofMillis(250);

  private static final Duration RETRY = Duration.ofSeconds(5);

  private final Set<Event> told = new HashSet<>();

  /// The events as they were last looked through.
  private List<Event> read = List.of();

  private String trouble = "";
  private SyncState.@Nullable Pause pause;

  public record Watched(String event, String code) implements Report, JsonLine {
    @Override
    public String text() {
      return "The ROM has left session " + Text.oneLine(code) + ".";
    }
  }

  /// What a round of sync depends on.
  private record Situation(
      String head,
      int links,
      List<Ledger.Motion> proposals,
      long rom,
      String anchor,
      Set<String> shown,
      Set<String> approved) {}

  @Override
  public Watched run(Invocation caller) {
    SeatStore store = SeatStore.of(caller);
    Seat seat = store.get().seat;
    Line line = caller.afresh(Watch::open);
    var _ = news(line.ledger());
    tell(
        caller,
        Json.object().put("event", "watching").put("code", seat.code()),
        Text.oneLine("Watching %s as %s. Ctrl-C stops.".formatted(seat.code(), seat.username())));
    while (isSeated(store, seat)) {
      try (Line current = line != null ? line : caller.afresh(Watch::open)) {
        follow(caller, store, seat, current);
      } catch (UserError e) {
        // The line ends with its mode's bundle, and the next one may be a newer bundle's.
        caller.checkCancelled();
        // In the seat's turn, so that a `net leave` that is under way has ended.
        if (store.exclusively(() -> isSeated(store, seat))) {
          if (e.details().containsKey(Line.UNSEATED)) {
            throw e;
          }
          troubled(caller, e.getMessage());
          rest();
        }
      }
      line = null;
    }
    return new Watched("ended", seat.code());
  }

  private static Line open(Invocation caller) {
    return caller.service(Team.class).open(caller);
  }

  private static boolean isSeated(SeatStore store, Seat seat) {
    return store.find().filter(member -> member.seat.equals(seat)).isPresent();
  }

  private static void rest() {
    try {
      Thread.sleep(RETRY);
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }

  private void follow(Invocation caller, SeatStore store, Seat seat, Line line) {
    Situation synced = null;
    Membership member = null;
    long looked = 0;
    for (Ledger ledger = line.ledger(); ; ledger = line.await(ledger, TICK)) {
      caller.checkCancelled();
      news(ledger).stream()
          .map(Happening::of)
          .forEach(each -> tell(caller, each.event(), each, each.line()));
      // A seat grows with the chain, so it is not read for each line of a lively chat.
      if (member == null || System.nanoTime() - looked >= TICK.toNanos()) {
        member = store.find().filter(found -> found.seat.equals(seat)).orElse(null);
        looked = System.nanoTime();
      }
      if (member == null) {
        return;
      }
      var now =
          new Situation(
              ledger.head(),
              ledger.chain().size(),
              ledger.proposals(),
              Folders.stamp(store.rom()),
              member.anchor(),
              member.shown,
              member.approved);
      Optional<String> cutOff = line.trouble();
      if (cutOff.isPresent()) {
        troubled(caller, cutOff.get());
      } else {
        if (!now.equals(synced)) {
          show(caller, line, caller.afresh(fresh -> syncUnasked(fresh, line)));
          synced = now;
        }
        troubled(caller, "");
      }
    }
  }

  /// The events that have not been told. They are nearly always at the end, but in a cloud folder
  /// one that comes late may take an earlier place.
  @SuppressWarnings("ReferenceEquality") // A line keeps its events, so this spares comparing them.
  private List<Event> news(Ledger ledger) {
    List<Event> events = ledger.events();
    if (events == read) {
      return List.of();
    }
    int known = 0;
    int both = Math.min(events.size(), read.size());
    while (known < both
        && (events.get(known) == read.get(known) || events.get(known).equals(read.get(known)))) {
      known++;
    }
    read = events;
    return events.subList(known, events.size()).stream().filter(told::add).toList();
  }

  /// A question that nobody is there to answer would hold the seat's turn. With its warnings taken
  /// over, a call asks none, and pauses instead.
  private static SyncRound syncUnasked(Invocation caller, Line line) {
    return caller
        .service(Team.class)
        .sync(caller.withWarnings(caller::warn), line, Team.Leave.NONE);
  }

  private void show(Invocation caller, Line line, SyncRound round) {
    var synced = Sync.Synced.of(List.of(round), line);
    SyncState.Pause now = round.state().pause();
    if (synced.didAnything() || !Objects.equals(now, pause)) {
      tell(caller, now == null ? "synced" : "paused", synced, synced.text());
    }
    pause = now;
  }

  private void troubled(Invocation caller, String why) {
    if (!why.equals(trouble)) {
      trouble = why;
      tell(
          caller,
          Json.object().put("event", why.isEmpty() ? "resumed" : "trouble").put("text", why),
          why.isEmpty() ? "Going on." : "Trying again: " + Text.oneLine(why));
    }
  }

  private static void tell(Invocation caller, String event, Record details, String text) {
    tell(
        caller,
        Json.object()
            .put("event", event)
            .<ObjectNode>setAll(Json.parse(caller.json(details), event)),
        text);
  }

  private static void tell(Invocation caller, ObjectNode json, String text) {
    try {
      OutputStream out = caller.streams().out();
      out.write(
          Bytes.utf8(Text.inert(caller.wantsText() ? text : json.toString()) + "\n").toArray());
      out.flush();
    } catch (IOException _) {
      // Nobody is listening any more.
      throw UserError.cancelled(null);
    }
  }
}
