package z3ed.http;

import java.net.InetAddress;
import java.util.Optional;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Setting;

/// A server's base URL.
public final class Address {
  private static final Pattern LOCAL_NAME =
      Pattern.compile("[^.]+|.*\\.(localhost|local|lan|internal|home\\.arpa)");

  private final HttpUrl url;

  Address(HttpUrl url) {
    this.url = url;
  }

  /// With no scheme, it is http for a local host and https for any other. Errors do not repeat
  /// `text`, which may hold a password.
  public static Address of(String text, Setting source) {
    boolean bare = !text.contains("://");
    HttpUrl url = HttpUrl.parse(bare ? "http://" + text : text);
    if (url == null) {
      throw new UserError("the setting %s is not an http or https URL".formatted(source.key()))
          .hint(advice(source));
    } else if (mayHoldSecret(url)) {
      throw new UserError(
              "the setting %s may not hold a user, a password, a ? or a #".formatted(source.key()))
          .hint(advice(source));
    }
    var address = new Address(url);
    return bare && !address.isLocal() ? of("https://" + text, source) : address;
  }

  /// Nothing unless `text` is an http or https URL with no user, password, query or fragment.
  public static Optional<Address> parse(String text) {
    return Optional.ofNullable(HttpUrl.parse(text))
        .filter(url -> !mayHoldSecret(url))
        .map(Address::new);
  }

  private static boolean mayHoldSecret(HttpUrl url) {
    return !(url.username() + url.password()).isEmpty()
        || url.query() != null
        || url.fragment() != null;
  }

  /// How a user gives `setting` a value.
  public static String advice(Setting setting) {
    return "set $%s, or: z3ed config set %s VALUE"
        .formatted(setting.variables().getFirst(), setting.key());
  }

  public String host() {
    return url.host();
  }

  /// With no closing slash, so empty at the root.
  public String path() {
    return url.encodedPath().replaceFirst("/+$", "");
  }

  public Address withPath(String path) {
    return new Address(url.newBuilder().encodedPath(path + "/").build());
  }

  /// Without the end of its path, if that matches `ending`.
  public Address without(String ending) {
    return withPath(path().replaceFirst("(" + ending + ")$", ""));
  }

  /// Whether it is on this machine or a private network, judged by its name alone.
  public boolean isLocal() {
    try {
      InetAddress ip = InetAddress.ofLiteral(url.host());
      Bytes bytes = Bytes.copyOf(ip.getAddress());
      // 100.64.0.0/10 is what VPNs such as Tailscale hand out, and fc00::/7 is IPv6's private
      // range.
      boolean overlay =
          bytes.size() == 4
              ? bytes.u8(0) == 100 && bytes.u8(1) >> 6 == 1
              : bytes.u8(0) >> 1 == 0xFC >> 1;
      return overlay || ip.isLoopbackAddress() || ip.isSiteLocalAddress() || ip.isAnyLocalAddress();
    } catch (IllegalArgumentException _) {
      return LOCAL_NAME.matcher(url.host()).matches();
    }
  }

  /// Whether a key can go there without crossing the internet in the clear.
  boolean keepsSecrets() {
    return url.isHttps() || isLocal();
  }

  @Override
  public String toString() {
    return url.toString().replaceFirst("/+$", "");
  }
}
