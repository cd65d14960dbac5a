package z3ed.session.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// One member's open way into a session. Any thread may use it. What it sends is durable, and in
/// its [#ledger], when the method returns; otherwise that throws [UserError]. It ends with its
/// mode's bundle.
@ConsumerType
public interface Line extends AutoCloseable {
  /// A detail of an error which says that the seat or its session is gone, so no other line will
  /// open.
  String UNSEATED = "unseated";

  /// The largest picture that every mode carries: what a server's 10 MiB of base64 hold.
  int LARGEST_PICTURE = 10 * RomBytes.MIB / 4 * 3;

  /// Marks `error` as saying that the seat is gone.
  static UserError unseated(UserError error) {
    return error
        .hint("to forget the seat, so that you can host or join again: z3ed net leave --force")
        .detail(UNSEATED, true);
  }

  /// The same object until something happens. In a folder that another program syncs, events may
  /// come late and take their place in the order, so a link may drop out of the chain again.
  Ledger ledger();

  /// Waits until the ledger is not `seen`, the [#trouble] changes, or `patience` is over.
  Ledger await(Ledger seen, Duration patience);

  /// Why it is not in touch, while it tries to be again.
  Optional<String> trouble();

  void say(String text);

  /// Returns the picture's id.
  String show(String kind, Bytes picture);

  Bytes picture(String id);

  /// Adds a link, as in [Event.Synced]. False if `baseHash` is no longer the head, and then the
  /// ledger has the newer one.
  boolean extend(
      String baseHash, String romHash, Bytes patch, String description, String proposalId);

  /// Returns the proposal's id.
  String propose(JsonNode data);

  /// Replaces the member's earlier vote. If that decides it, the ledger has the verdict too.
  void vote(String proposalId, boolean approved);

  /// Ends another member's seat, which only the host may.
  void remove(String member);

  /// Gives up the seat.
  void leave();

  @Override
  void close();
}
