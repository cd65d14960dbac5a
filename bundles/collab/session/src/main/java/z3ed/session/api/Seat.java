package z3ed.session.api;

/// A membership. It lasts, connected or not, until its member leaves.
///
/// @param token a secret that proves it
public record Seat(String mode, String address, String code, String username, String token) {
  @Override
  public String toString() {
    return username + " in " + code;
  }
}
