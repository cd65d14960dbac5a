package z3ed.teampanel;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;
import z3ed.session.api.*;

class UnreadTest {
  private static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");

  @TempDir Path data;
  private final List<Event> events =
      new ArrayList<>(
          List.of(
              new Event.Joined("bob", NOON, false),
              said("bob", "before her time"),
              new Event.Joined("ann", NOON, false)));

  private static Event said(String by, String text) {
    return new Event.Said(by, NOON, text, text, "chat");
  }

  private Situation seatedBy(String token) {
    return new Situation(
        data.resolve("hack.sfc"),
        new Seat("local", "", "ABCDEF", "ann", token),
        Ledger.of(new Charter("Hack", "", Decision.ALL), "bob", events),
        null,
        false,
        null,
        null,
        List.of());
  }

  @Test
  void whatWasShownStaysReadForThatSeat() {
    events.addAll(List.of(said("bob", "one"), said("ann", "her own")));
    var unread = new Unread(data);
    assertThat(unread.in(seatedBy("a"), false)).containsExactly(said("bob", "one"));
    assertThat(unread.in(seatedBy("a"), true)).isEmpty();
    events.add(said("bob", "two"));
    assertThat(new Unread(data).in(seatedBy("a"), false)).containsExactly(said("bob", "two"));
    assertThat(new Unread(data).in(seatedBy("b"), false)).hasSize(2);
  }

  @Test
  void aMarkThatCannotBeKeptStopsNothing() {
    AtomicFile.create(data.resolve("z3ed/team-read"), Bytes.utf8("in the way"));
    events.add(said("bob", "one"));
    var unread = new Unread(data);
    assertThat(unread.in(seatedBy("a"), true)).isEmpty();
    assertThat(unread.in(seatedBy("a"), false)).isEmpty();
  }
}
