package z3ed.ollama;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;
import z3ed.http.Address;

/// Reads `OLLAMA_HOST` as Ollama does. It is also the address that the server binds, so it is often
/// no URL.
final class Host {
  static final Setting SETTING =
      Setting.of(
              "ollama.host",
              "Where Ollama listens.",
              "http://127.0.0.1:11434",
              "OLLAMA_HOST",
              "OLLAMA_URL")
          .checkedBy((_, caller) -> address(caller));

  private static final int USUAL_PORT = 11434;
  private static final Pattern PARTS =
      Pattern.compile("(?s)(?:(?<scheme>\\w+)://)?(?<place>[^/]*)(?<path>.*)");
  private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[^:]*):([^:]*)");

  private Host() {}

  static Address address(Call call) {
    return Address.of(url(call.setting(SETTING).orElseThrow()), SETTING)
        .without("/v1|/api|/api/chat|/api/generate");
  }

  static String url(String text) {
    Matcher parts = PARTS.matcher(text.replaceAll("^[\\s\"']+|[\\s\"']+$", ""));
    var _ = parts.matches();
    String scheme = parts.group("scheme");
    String host = parts.group("place");
    String port = scheme == null ? ":" + USUAL_PORT : "";
    Matcher split = WITH_PORT.matcher(host);
    if (split.matches() && !host.contains("@")) {
      host = split.group(1);
      String given = split.group(2);
      port = given.matches("\\d{1,5}") && Integer.parseInt(given) <= 0xFFFF ? ":" + given : port;
    } else if (host.matches("[\\p{XDigit}:]*:[\\p{XDigit}:]*")) {
      host = "[" + host + "]";
    }
    String reachable =
        switch (host) {
          case "", "0.0.0.0" -> "127.0.0.1";
          case "[::]" -> "[::1]";
          default -> host;
        };
    return requireNonNullElse(scheme, "http") + "://" + reachable + port + parts.group("path");
  }
}
