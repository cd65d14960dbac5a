package z3ed.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.session.api.Seat;

/// A line that looks at the folder when it is asked, and has no thread of its own.
final class FolderLine implements Line {
  private static final Duration POLL = Duration.ofMillis(200);

  private final SessionFolder folder;
  private final Seat seat;
  private final BooleanSupplier modeStopped;
  private boolean closed;
  private Optional<String> trouble = Optional.empty();

  FolderLine(SessionFolder folder, Seat seat, BooleanSupplier modeStopped) {
    this.folder = folder;
    this.seat = seat;
    this.modeStopped = modeStopped;
  }

  @Override
  public synchronized Ledger ledger() {
    try {
      requireOpen();
      Minutes minutes = folder.read();
      trouble = folder.gap().or(() -> unseated(minutes).map(UserError::getMessage));
    } catch (UserError e) {
      trouble = Optional.of(e.getMessage());
    }
    return folder.minutes().ledger();
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A ledger is the same object until something happens.
  public synchronized Ledger await(Ledger seen, Duration patience) {
    Optional<String> before = trouble;
    long start = System.nanoTime();
    while (true) {
      requireOpen();
      Ledger now = ledger();
      requireSeat();
      Duration left = patience.minusNanos(System.nanoTime() - start);
      if (now != seen || !trouble.equals(before) || !left.isPositive()) {
        return now;
      }
      try {
        wait(left.compareTo(POLL) < 0 ? left.toMillis() + 1 : POLL.toMillis());
      } catch (InterruptedException e) {
        throw UserError.cancelled(e);
      }
    }
  }

  @Override
  public synchronized Optional<String> trouble() {
    return trouble;
  }

  @Override
  public void say(String text) {
    send(draft("said").put("text", text));
  }

  @Override
  public String show(String kind, Bytes picture) {
    requireOpen();
    folder.putPicture(picture);
    return send(draft("shown").put("kind", kind).put("picture", picture.sha256()));
  }

  @Override
  public Bytes picture(String id) {
    return folder.picture(
        pictureHash(id).orElseThrow(() -> new UserError("the session has no picture " + id)));
  }

  private synchronized Optional<String> pictureHash(String id) {
    requireOpen();
    return folder.read().pictureHash(id);
  }

  @Override
  public boolean extend(
      String baseHash, String romHash, Bytes patch, String description, String proposalId) {
    ObjectNode link =
        draft("synced")
            .put("base_hash", baseHash)
            .put("rom_hash", romHash)
            .put("patch", Base64.getEncoder().encodeToString(patch.toArray()))
            .put("description", description)
            .put("proposal_id", proposalId);
    return asMember(ledger -> {
      boolean atHead = ledger.head().equals(baseHash);
      if (atHead) {
        folder.append(link);
      }
      return atHead;
    });
  }

  @Override
  public String propose(JsonNode data) {
    return send(draft("proposed").set("data", data));
  }

  @Override
  public void vote(String proposalId, boolean approved) {
    ObjectNode vote = draft("voted").put("proposal_id", proposalId).put("approved", approved);
    asMember(ledger -> {
      Ledger.Motion motion =
          ledger
              .proposal(proposalId)
              .orElseThrow(() -> new UserError("the session has no proposal " + proposalId));
      if (motion.accepted() != null) {
        throw new UserError("proposal %s is already decided".formatted(proposalId));
      }
      return folder.append(among(ledger, vote));
    });
  }

  @Override
  public void remove(String member) {
    asMember(ledger -> {
      if (!ledger.host().equals(seat.username())) {
        throw new UserError("only the host can remove a member");
      }
      return folder.append(among(ledger, draft("removed").put("member", member)));
    });
  }

  @Override
  public void leave() {
    inTurn(minutes -> {
      // A name that went to someone else is not ours to take off the list.
      if (unseated(minutes).isEmpty()) {
        folder.append(among(minutes.ledger(), draft("left")));
      }
      return minutes;
    });
  }

  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }

  private ObjectNode draft(String type) {
    return Note.draft(type, seat.username());
  }

  /// Says from which seat, and among which members, `draft` is written.
  private ObjectNode among(Ledger ledger, ObjectNode draft) {
    ledger.members().forEach(draft.putArray("among")::add);
    return draft.put("seat", seat.token());
  }

  private String send(ObjectNode draft) {
    asMember(_ -> folder.append(draft));
    return draft.path("id").asText();
  }

  private <T> T asMember(Function<Ledger, T> work) {
    return inTurn(minutes -> {
      Optional<UserError> refusal = unseated(minutes);
      if (refusal.isPresent()) {
        throw refusal.get();
      }
      return work.apply(minutes.ledger());
    });
  }

  /// The folder's turn is taken first, so that waiting for it holds up no reader.
  private <T> T inTurn(Function<Minutes, T> work) {
    requireOpen();
    return folder.inTurn(() -> {
      synchronized (this) {
        T result = work.apply(folder.read());
        notifyAll();
        return result;
      }
    });
  }

  /// Throws if the seat is known to be gone.
  synchronized void requireSeat() {
    Optional<UserError> refusal = unseated(folder.minutes());
    if (refusal.isPresent() && refusal.get().details().containsKey(UNSEATED)) {
      throw refusal.get();
    }
  }

  private Optional<UserError> unseated(Minutes minutes) {
    Optional<String> holder = minutes.seatOf(seat.username());
    if (holder.equals(Optional.of(seat.token()))) {
      return Optional.empty();
    } else if (holder.isPresent()) {
      return Optional.of(
          Line.unseated(
              new UserError(
                  "someone else has joined %s as %s".formatted(seat.code(), seat.username()))));
    }
    boolean ended =
        minutes
            .ledger()
            .all(Event.Joined.class)
            .anyMatch(joined -> joined.by().equals(seat.username()));
    return Optional.of(
        ended
            ? Line.unseated(new UserError("you are no longer a member of this session"))
            : new UserError(
                folder
                    .gap()
                    .orElse("%s is not a member of %s".formatted(seat.username(), seat.code()))));
  }

  private synchronized void requireOpen() {
    if (closed || modeStopped.getAsBoolean()) {
      throw new UserError(closed ? "the line is closed" : "the plugin local has stopped");
    }
  }
}
