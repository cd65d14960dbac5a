package z3ed.session.api;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.command.Invocation;

/// A service that carries sessions. Each method throws [UserError] for what it cannot do.
@ConsumerType
public interface Mode {
  /// `local` or `network`.
  String name();

  /// Checks that sessions can be had at `address`, and returns it as it should be kept.
  String reach(Invocation caller, String address);

  /// `token`, of 64 hexadecimal digits, is to prove the seat. Asked again with the same one, as
  /// after a lost answer, it returns the same seat and makes no other.
  Seat host(Invocation caller, Door door, Charter charter, String token);

  /// As safe to repeat as [#host].
  Seat join(Invocation caller, Door door, String code, String token);

  /// Returns once the line's ledger has caught up. Several lines may be open for one seat, in one
  /// process or many.
  Line open(Invocation caller, Seat seat);

  /// Where a person goes in, and as whom.
  ///
  /// @param address a server's, or a folder
  record Door(String address, String username, @Nullable String password) {}
}
