package z3ed.network;

import java.net.InetAddress;
import z3ed.api.UserError;
import z3ed.http.Address;

/// Where a server is. It is shown and kept as a ws:// or wss:// URL.
record Place(Address address) {
  /// With no scheme, it is ws for a host on this machine or a private network, and wss for any
  /// other. Errors do not repeat `typed`, which may hold a password.
  static Place of(String typed) {
    String text = typed.strip();
    if (text.contains("://")) {
      return new Place(parse(text.replaceFirst("(?i)^ws", "http")));
    }
    Address plain = parse("http://" + text);
    return new Place(plain.isLocal() ? plain : parse("https://" + text));
  }

  private static Address parse(String url) {
    return Address.parse(url)
        .orElseThrow(() ->
            UserError.usage("that is not a server's address")
                .hint(
                    "write HOST:PORT, ws://HOST:PORT or wss://HOST:PORT, with no user, password, ? or #"));
  }

  boolean hasTls() {
    return address.toString().startsWith("https");
  }

  /// Whether what is sent there leaves this machine unencrypted.
  boolean isExposed() {
    try {
      InetAddress ip = InetAddress.ofLiteral(address.host());
      return !hasTls() && !ip.isLoopbackAddress() && !ip.isAnyLocalAddress();
    } catch (IllegalArgumentException _) {
      return !hasTls() && !address.host().equals("localhost");
    }
  }

  @Override
  public String toString() {
    return address.toString().replaceFirst("^http", "ws");
  }
}
