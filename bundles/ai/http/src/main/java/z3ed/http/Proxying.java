package z3ed.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.util.Locale;
import java.util.regex.Pattern;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import z3ed.api.UserError;
import z3ed.api.command.Call;

/// The proxy that the user's other tools go through. Java reads no variable for it.
final class Proxying {
  private static final String PROOF = "Proxy-Authorization";

  private Proxying() {}

  /// Whether requests to `url` are for a proxy. `exceptions` is a list of hosts and domains.
  static boolean covers(HttpUrl url, String exceptions) {
    return url.isHttps()
        && !new Address(url).isLocal()
        && Pattern.compile("[,\\s]+")
            .splitAsStream(exceptions.toLowerCase(Locale.ROOT))
            .noneMatch(name ->
                name.equals("*")
                    || ("." + url.host()).endsWith("." + name.replaceFirst("^\\*?\\.", "")));
  }

  static void route(OkHttpClient.Builder client, HttpUrl url, Call call) {
    if (covers(url, call.setting(HttpSettings.NO_PROXY).orElse(""))) {
      call.setting(HttpSettings.PROXY).ifPresent(proxy -> through(proxy, client));
    }
  }

  static HttpUrl parse(String text) {
    HttpUrl proxy = HttpUrl.parse(text.contains("://") ? text : "http://" + text);
    if (proxy == null || proxy.isHttps()) {
      throw new UserError("the proxy is not an http:// URL")
          .hint(Address.advice(HttpSettings.PROXY));
    }
    return proxy;
  }

  static OkHttpClient.Builder through(String text, OkHttpClient.Builder client) {
    HttpUrl proxy = parse(text);
    String proof = Credentials.basic(proxy.username(), proxy.password(), UTF_8);
    return client
        .proxy(
            new Proxy(
                Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host(), proxy.port())))
        .proxyAuthenticator((_, challenge) ->
            proxy.username().isEmpty() || challenge.request().header(PROOF) != null
                ? null
                : challenge.request().newBuilder().header(PROOF, proof).build());
  }
}
