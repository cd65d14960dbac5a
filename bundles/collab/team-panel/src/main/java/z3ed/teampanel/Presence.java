package z3ed.teampanel;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;
import z3ed.session.api.Team;
import z3ed.workbench.api.View;

/// Keeps a line open from the seat of whichever ROM a workbench has open, on a thread of its own.
/// The seat is the stored one, so it may come and go by the command line too.
final class Presence {
  private static final Duration GLANCE = Duration.ofMillis(500);
  private static final Duration HASTE = Duration.ofMillis(100);
  private static final Duration RETRY = Duration.ofSeconds(2);

  private final AutoSync sync = new AutoSync();
  private volatile @Nullable Line line;
  private volatile boolean closed;
  private volatile @Nullable TeamPane pane;

  // These belong to that thread.
  private Situation heard = Situation.NONE;
  private List<Mode> modes = List.of();
  private Instant nextTry = Instant.MIN;

  // And this to the event thread.
  private Situation shown = Situation.NONE;

  /// Goes on until `view` closes.
  void start(View view, Path dataDir) {
    var herald = new Herald(view);
    var unread = new Unread(dataDir);
    Thread thread =
        Thread.ofPlatform()
            .daemon()
            .name("workbench-team")
            .unstarted(() -> follow(view, herald, unread));
    view.onClose(() -> {
      closed = true;
      herald.close();
    });
    thread.start();
  }

  private void follow(View view, Herald herald, Unread unread) {
    try {
      while (!closed) {
        try {
          heard = view.spawn(job -> look(view, job.caller(), herald)).await();
        } catch (UserError e) {
          hangUp();
          heard = heard.cutOff(e);
          // A server counts each try of a lost seat against the joins of all at this address.
          nextTry = heard.unseated() ? Instant.MAX : Instant.now().plus(RETRY);
        }
        publish(heard, unread.in(heard, isShowing()), herald);
        // Outside a job, where it keeps no plugin from being swapped.
        awaitNews();
      }
    } finally {
      hangUp();
    }
  }

  private void awaitNews() {
    Line open = line;
    Ledger seen = heard.ledger();
    try {
      if (open != null && seen != null && heard.offline() == null) {
        var _ = open.await(seen, sync.isRunning() ? HASTE : GLANCE);
        return;
      }
    } catch (UserError _) {
      // The next look tells why.
    }
    LockSupport.parkNanos(GLANCE.toNanos());
  }

  private Situation look(View view, Invocation anywhere, Herald herald) {
    Path rom = view.romFile().orElse(null);
    if (rom == null) {
      hangUp();
      return Situation.NONE;
    } else if (!rom.equals(heard.rom())) {
      hangUp();
      heard = Situation.unknown(rom, null);
    }
    Invocation caller = anywhere.withRom(rom);
    Team team = caller.service(Team.class);
    Seat seat = team.seat(caller).orElse(null);
    if (seat == null || !seat.equals(heard.seat())) {
      hangUp();
      nextTry = Instant.MIN;
      heard = Situation.unknown(rom, seat);
      // Opening the line may take a while.
      publish(heard, List.of(), herald);
      if (seat == null) {
        return heard;
      }
    }
    List<Mode> present =
        caller.services(Mode.class).stream()
            .filter(mode -> mode.name().equals(seat.mode()))
            .toList();
    if (!present.equals(modes)) {
      // A line ends with its mode's bundle.
      hangUp();
      modes = present;
      nextTry = Instant.MIN;
    }
    Line open = line;
    if (open == null) {
      if (Instant.now().isBefore(nextTry)) {
        return heard;
      }
      open = team.open(caller);
      line = open;
    }
    Ledger ledger = open.ledger();
    String trouble = open.trouble().map(Text::capitalised).orElse(null);
    if (trouble == null) {
      sync.consider(view, caller, open, ledger);
    } else {
      // Throws if the line has stopped trying, and then a new one is opened.
      var _ = open.await(ledger, Duration.ZERO);
    }
    AutoSync.Result result = sync.resultOn(open);
    return new Situation(
        rom, seat, ledger, trouble, false, result.state(), result.failure(), sync.chainOn(open));
  }

  private void hangUp() {
    Line open = line;
    line = null;
    if (open != null) {
      open.close();
    }
  }

  private boolean isShowing() {
    TeamPane open = pane;
    return open != null && open.isShowing();
  }

  private void publish(Situation now, List<Event> news, Herald herald) {
    SwingUtilities.invokeLater(() -> {
      if (!closed) {
        shown = now;
        herald.hear(now, news, isShowing());
        TeamPane open = pane;
        if (open != null) {
          open.show(now);
        }
      }
    });
  }

  /// On the event thread: keeps `next` up to date until its `view` closes.
  void showIn(TeamPane next, View view) {
    pane = next;
    view.onClose(() -> pane = null);
    next.show(shown);
  }

  /// Throws [UserError] if there is none. Any thread may ask.
  Line line() {
    Line open = line;
    if (open == null) {
      throw new UserError("the session cannot be reached just now");
    }
    return open;
  }

  /// Has a round of sync run soon, with `leave`, even if nothing has changed.
  void syncNow(Team.Leave leave) {
    sync.request(leave);
  }
}
