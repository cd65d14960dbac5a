package z3ed.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.ai.Message;
import z3ed.api.command.Call;
import z3ed.api.store.Json;

/// A provider's server, for one caller. Every failure is a [UserError] that holds no key, and an
/// interrupt ends any wait at once.
public final class Server {
  private static final int ATTEMPTS = 4;
  private static final int MOST_PAGES = 20;
  private static final Duration FIRST_DELAY = Duration.ofMillis(500);
  private static final Duration LONGEST_DELAY = Duration.ofMinutes(1);
  private static final Duration LOOKUP_SILENCE = Duration.ofSeconds(15);

  private final Call call;
  private final Vendor vendor;
  private final Address address;
  private final String key;
  private final Trace trace;

  /// `key` is empty if there is none.
  public Server(Call call, Vendor vendor, Address address, String key) {
    if (!key.matches("[!-~]*")) {
      throw new UserError(
              "the key for %s holds a space or a character that no key has"
                  .formatted(vendor.name()))
          .hint("copy it again");
    } else if (!key.isEmpty() && !address.keepsSecrets()) {
      throw new UserError(
              "the key for %s would go to %s unencrypted".formatted(vendor.name(), address))
          .hint("use https or a tunnel, or unset the key if the server needs none");
    }
    this.call = call;
    this.vendor = vendor;
    this.address = address;
    this.key = key;
    trace = new Trace(call, key);
  }

  public Address address() {
    return address;
  }

  /// The same host, with another base path.
  public Server at(String path) {
    return new Server(call, vendor, address.withPath(path), key);
  }

  /// Whether `error` is a server's refusal whose words match `pattern`.
  public static boolean isRefusal(UserError error, String pattern) {
    return error.details().containsKey(Setback.STATUS)
        && Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(error.getMessage()).find();
  }

  /// Looks something up: with a POST of `body`, or a GET if there is none.
  public JsonNode ask(String path, @Nullable JsonNode body) {
    return ask(path, body, ATTEMPTS);
  }

  /// Each page of a list. `path` has a query already, and `next` gives a page's value for
  /// `parameter`, which is empty on the last.
  public Stream<JsonNode> pages(String path, String parameter, Function<JsonNode, String> next) {
    var pages = new ArrayList<>(List.of(ask(path, null)));
    while (!next.apply(pages.getLast()).isEmpty()) {
      if (pages.size() == MOST_PAGES) {
        throw new UserError("%s lists over %d pages".formatted(vendor.name(), MOST_PAGES));
      }
      String token = URLEncoder.encode(next.apply(pages.getLast()), UTF_8);
      pages.add(ask(path + "&" + parameter + "=" + token, null));
    }
    return pages.stream();
  }

  /// As [#ask], for a path that only some servers have. Any failure gives an empty object.
  public JsonNode probe(String path, @Nullable JsonNode body) {
    try {
      return ask(path, body, 1);
    } catch (UserError _) {
      call.checkCancelled();
      return Json.object();
    }
  }

  private JsonNode ask(String path, @Nullable JsonNode body, int attempts) {
    String text = body == null ? null : body.toString();
    var events = new ArrayList<JsonNode>();
    for (int attempt = 1; ; attempt++) {
      events.clear();
      Setback setback = attempt(path, text, LOOKUP_SILENCE, events::add);
      if (setback == null) {
        return events.isEmpty() ? Json.object() : events.getLast();
      }
      recover(setback, attempt, attempt < attempts);
    }
  }

  /// A model's next turn, whole and not empty. `onText` hears its words as they come.
  public Message.Assistant reply(
      String path, JsonNode request, Supplier<Assembly> assemblies, Consumer<String> onText) {
    String body = request.toString();
    Optional<ReplyCache> cache = ReplyCache.of(call, address + path, body);
    Optional<Message.Assistant> cached = cache.flatMap(place -> place.read(assemblies.get()));
    if (cached.isPresent()) {
      trace.print("<", "from " + cache.orElseThrow().file());
      Optional.of(cached.get().text()).filter(text -> !text.isEmpty()).ifPresent(onText);
      return cached.get();
    }
    Duration silence =
        Duration.ofSeconds(Math.min(HttpSettings.TIMEOUT.number(call), Integer.MAX_VALUE / 1000));
    for (int attempt = 1; ; attempt++) {
      Assembly assembly = assemblies.get();
      var events = new ArrayList<JsonNode>();
      var shown = new StringBuilder();
      Setback setback =
          attempt(
              path,
              body,
              silence,
              event -> {
                events.add(event);
                String piece = assembly.add(event);
                if (!piece.isEmpty()) {
                  shown.append(piece);
                  onText.accept(piece);
                }
              });
      if (setback == null) {
        Message.Assistant turn = assembly.finish(shown.toString());
        if (turn.text().isBlank() && turn.calls().isEmpty()) {
          throw Endings.empty();
        }
        cache.ifPresent(place -> place.write(events));
        return turn;
      }
      recover(setback, attempt, attempt < ATTEMPTS && shown.isEmpty());
    }
  }

  /// Returns null if the whole reply has gone to `listener`.
  private @Nullable Setback attempt(
      String path, @Nullable String body, Duration silence, Consumer<JsonNode> listener) {
    trace.print(">", (body == null ? "GET " : "POST ") + address + path);
    trace.print(">", requireNonNullElse(body, ""));
    Transfer.Head head = null;
    try (var transfer = new Transfer(call, address + path, vendor.headers(key), body, silence)) {
      head = transfer.head();
      trace.print("<", "status " + head.status());
      if (head.status() / 100 != 2) {
        String text = requireNonNullElse(next(transfer, new Events("")), "");
        return Setback.refused(vendor, Refusal.of(head.status(), head.headers(), text));
      }
      var events = new Events(head.headers().getOrDefault("content-type", ""));
      for (String text = next(transfer, events); text != null; text = next(transfer, events)) {
        JsonNode event = parse(text);
        if (event.hasNonNull("error")) {
          int status = event.at("/error/code").asInt(head.status());
          return Setback.refused(vendor, new Refusal(status, Map.of(), event.get("error")));
        }
        listener.accept(event);
      }
      return null;
    } catch (IOException e) {
      return Setback.broken(vendor, address, e, head != null, trace);
    }
  }

  /// All that a server says passes through here, so a key that it echoes goes no further.
  private @Nullable String next(Transfer transfer, Events events) throws IOException {
    for (String line = transfer.line(); line != null; line = transfer.line()) {
      trace.print("<", line);
      Optional<String> text = events.add(trace.scrub(line));
      if (text.isPresent()) {
        return text.get();
      }
    }
    return events.flush().orElse(null);
  }

  private JsonNode parse(String text) {
    try {
      return Events.parse(text);
    } catch (UserError e) {
      throw e.in("%s at %s".formatted(vendor.name(), address))
          .hint("check that this is the address of its API; YAZE_AI_DEBUG=1 shows the reply");
    }
  }

  /// Waits until it is time for the next attempt, or throws.
  private void recover(Setback setback, int attempt, boolean mayRepeat) {
    if (!setback.passing() || !mayRepeat) {
      throw setback.error();
    }
    long backOff = FIRST_DELAY.toMillis() << (attempt - 1);
    Duration delay =
        setback
            .delay()
            .orElse(Duration.ofMillis(ThreadLocalRandom.current().nextLong(backOff / 2, backOff)));
    long seconds = Math.ceilDiv(delay.toMillis(), 1000);
    if (delay.compareTo(LONGEST_DELAY) > 0) {
      throw setback.error().hint("it asks for a wait of %d seconds".formatted(seconds));
    }
    call.warn("%s; trying again in %d s".formatted(setback.error().getMessage(), seconds));
    try {
      Thread.sleep(delay);
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }
}
