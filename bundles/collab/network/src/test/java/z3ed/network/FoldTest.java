package z3ed.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Random;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.store.Json;
import z3ed.session.api.Charter;
import z3ed.session.api.Decision;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;

class FoldTest {
  @Test
  void everyLedgerStaysWhatFoldingFromTheStartGives() {
    var charter = new Charter("hack", "0", Decision.MAJORITY);
    var fold = new Fold(charter, "0");
    var random = new Random(1);
    var events = new ArrayList<Event>();
    var ledgers = new ArrayList<Ledger>();
    for (int i = 0; i < 600; i++) {
      String by = String.valueOf(random.nextInt(4));
      String id = String.valueOf(random.nextInt(8));
      Instant time = Instant.ofEpochSecond(i);
      events.add(
          switch (random.nextInt(12)) {
            case 0, 1 -> new Event.Joined(by, time, random.nextInt(4) == 0);
            case 2 ->
                random.nextBoolean() ? new Event.Left(by, time) : new Event.Removed("0", time, by);
            case 3 -> new Event.Said(by, time, id, "hello", "chat");
            case 4, 5 ->
                new Event.Synced(
                    by, time, id, by, String.valueOf(random.nextInt(4)), Bytes.EMPTY, "", "");
            case 6 -> new Event.Proposed(by, time, id, Json.object());
            case 7 -> new Event.Decided(by, time, id, random.nextBoolean());
            default -> new Event.Voted(by, time, id, random.nextBoolean());
          });
      fold.add(events.getLast());
      ledgers.add(fold.ledger());
      assertSame(ledgers.getLast(), fold.ledger());
    }
    for (int i = 0; i < events.size(); i++) {
      assertEquals(Ledger.of(charter, "0", events.subList(0, i + 1)), ledgers.get(i));
    }
  }
}
